import { test as base, expect } from './blocks.ts';
import { file } from './editor.ts';

/** Drives the tools of an exercise's author. */
export class Authoring {
  readonly page;
  readonly editor;

  constructor(page, editor) {
    this.page = page;
    this.editor = editor;
  }

  get panel() {
    return this.page.getByRole('tabpanel', { name: 'Exercise' });
  }

  get dialog() {
    return this.page.getByRole('dialog');
  }

  button = (name) => this.panel.getByRole('button', { name, exact: true });
  tick = (name) => this.panel.getByRole('checkbox', { name, exact: true });
  version = (name) =>
    this.page.getByRole('group', { name: 'The version that you are editing' }).getByRole('button', { name });

  /** Of the open project. */
  async make(title, task) {
    await this.editor.menu('File', 'Make an exercise');
    await this.editor.type('Title', title);
    await this.editor.field('Task').fill(task);
  }

  /** Task, Starter, Blocks, Checks, Test or Hand out. */
  async step(name) {
    await this.editor.tab('Exercise').click();
    await this.panel.getByRole('navigation').getByRole('button', { name }).click();
  }

  /** Starter or Solution. */
  async open(name) {
    await this.version(name).click();
    await expect(this.version(name)).toHaveAttribute('aria-pressed', 'true');
  }

  async emptyStarter() {
    await this.step('Starter');
    await this.button('Remove its scripts').click();
    await expect(this.button('Remove its scripts')).toBeDisabled();
  }

  async offerOnlyWhatIsUsed() {
    await this.step('Blocks');
    await this.button('Just what the solution uses').click();
  }

  /** Ends in the Code tab, at the new check. */
  async addCheck(template) {
    await this.step('Checks');
    await this.editor.menu('Add a check', template);
  }

  /** Resolves with the verdict. */
  async test() {
    await this.step('Test');
    await this.button('Test my exercise').click();
    return this.panel.getByRole('status').locator('.remark').innerText({ timeout: 60_000 });
  }

  /** The pupils' file, ready for `pickFiles` or `drop`. */
  async handOut() {
    await this.step('Hand out');
    const { name, bytes } = await this.editor.download(() => this.button('Save the pupils’ file').click());
    return file(name, bytes);
  }

  async link() {
    await this.step('Hand out');
    await this.button('Copy a link').click();
    return this.editor.field('Link to the exercise').inputValue();
  }

  /** Where a corner lies in the window while a world is drawn. Halves give the places of walls. */
  async corner(avenue, street) {
    const board = this.dialog.getByRole('application');
    const { x, y, width, height } = await board.boundingBox();
    const scale = width / Number(await board.locator('svg').getAttribute('width'));
    const offset = (place) => (22 + (place - 0.5) * 40) * scale;
    return [x + offset(avenue), y + height - offset(street)];
  }

  async draw(tool, avenue, street) {
    await this.dialog.getByRole('button', { name: tool, exact: true }).click();
    await this.page.mouse.click(...(await this.corner(avenue, street)));
  }
}

export const test = base.extend<{ authoring: Authoring }>({
  authoring: ({ page, editor }, use) => use(new Authoring(page, editor)),
});

export { expect };
