import type { Tab } from './tab.ts';

const SCRIPTS = '.blocklySvg .blocklyBlockCanvas > [data-opcode]';
const DRAG_STEPS = 12;

interface Point {
  readonly x: number;
  readonly y: number;
}

/** Drives the editor. Playwright's locators cost the page time, so whatever is measured uses plain selectors. */
export class Editor {
  readonly tab: Tab;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  private get page() {
    return this.tab.page;
  }

  async visit(site: string): Promise<void> {
    await this.page.goto(site);
    await this.page.getByRole('button', { name: 'Open a file', exact: true }).waitFor();
  }

  async open(path: string): Promise<void> {
    const opener = this.page.getByRole('button', { name: 'Open a file', exact: true });
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), opener.click()]);
    await chooser.setFiles(path);
    await this.page.waitForFunction((scripts) => document.querySelector(scripts), SCRIPTS, { polling: 100 });
  }

  /** Until nothing is left to draw or to store. */
  async settle(): Promise<void> {
    await this.page.waitForTimeout(500);
    const isSettled = () =>
      !document.querySelector('.workspace-progress') &&
      !document.querySelector('.save-status')?.textContent.includes('Saving');
    await this.page.waitForFunction(isSettled, undefined, { polling: 100 });
  }

  /** Until the scripts in view are drawn. */
  async select(sprite: string): Promise<void> {
    await this.page.evaluate(
      async ([name, scripts]) => {
        const label = [...document.querySelectorAll('.tile-name')].find(({ textContent }) => textContent === name);
        const before = document.querySelector(scripts);
        label?.closest('button')?.click();
        do await new Promise(requestAnimationFrame);
        while (document.querySelector('.workspace-progress'));
        const first = document.querySelector(scripts);
        if (!first || first === before) throw new Error(`The scripts of ${name} did not appear.`);
      },
      [sprite, SCRIPTS] as const,
    );
  }

  async press(label: string): Promise<void> {
    await this.page.evaluate((name) => {
      const button = document.querySelector<HTMLElement>(`button[aria-label^="${name}"]:enabled`);
      if (!button) throw new Error(`There is no button "${name}" to press.`);
      button.click();
    }, label);
    await this.tab.painted();
  }

  /** Near the top left of the palette's first block, and of the second block of the topmost script. */
  grips(): Promise<{ offered: Point; second: Point }> {
    return this.page.evaluate((scripts) => {
      const gripOf = (block: Element | null | undefined) => {
        const box = block?.querySelector(':scope > .blocklyPath')?.getBoundingClientRect();
        if (!box) throw new Error('There is no block to drag.');
        return { x: box.x + 6, y: box.y + 12 };
      };
      const [top] = [...document.querySelectorAll(scripts)].sort((a, b) => gripOf(a).y - gripOf(b).y);
      const inner = [...(top?.querySelectorAll(':scope > [data-opcode]') ?? [])];
      return {
        offered: gripOf(document.querySelector('.blocklyFlyout [data-opcode="motion_movesteps"]')),
        second: gripOf(inner.sort((a, b) => gripOf(a).y - gripOf(b).y).at(-1)),
      };
    }, SCRIPTS);
  }

  /** Each step is painted, as under a real hand. */
  async drag(from: Point, to: Point): Promise<void> {
    const { mouse } = this.page;
    await mouse.move(from.x, from.y);
    await mouse.down();
    for (let step = 1; step <= DRAG_STEPS; step++) {
      const part = step / DRAG_STEPS;
      await mouse.move(from.x + (to.x - from.x) * part, from.y + (to.y - from.y) * part);
      await this.tab.painted();
    }
    await mouse.up();
    await this.tab.painted();
  }

  async saveToFile(): Promise<void> {
    await this.page.getByRole('button', { name: 'File', exact: true }).click();
    const item = this.page.getByRole('menuitem', { name: 'Save to your computer' });
    const [download] = await Promise.all([this.page.waitForEvent('download'), item.click()]);
    await download.path();
  }
}
