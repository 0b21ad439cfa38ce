import { expect } from './editor.ts';

const MOST_PRESSES = 80;

/** Drives the page by keys alone. */
export class Keys {
  readonly page;

  constructor(page) {
    this.page = page;
  }

  get focused() {
    return this.page.locator(':focus');
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses a key until the focus is on or in something. */
  async reach(target, key = 'Tab') {
    await expect(target).toBeAttached();
    const isThere = () =>
      target.evaluate(
        (element) =>
          element.contains(document.activeElement) ||
          element.id === document.activeElement.getAttribute('aria-activedescendant'),
      );
    for (let count = 0; !(await isThere()); count++) {
      expect(count, `${key} should lead to ${target}`).toBeLessThan(MOST_PRESSES);
      await this.press(key);
    }
  }

  async activate(target, key = 'Tab') {
    await this.reach(target, key);
    await this.press('Enter');
  }

  /** In a menu that is open. */
  choose = (name) => this.activate(this.page.getByRole('menuitem', { name }), 'ArrowDown');

  /** From anywhere in the editor. The block is then in hand. */
  async takeBlock(blocks, block) {
    await this.reach(blocks.palette, 'F6');
    await this.activate(block, 'ArrowDown');
  }
}
