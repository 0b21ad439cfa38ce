import { expect } from './editor.ts';

/** Drives the marking screen. Files are as `file` in `editor.ts` makes them, or paths. */
export class MarkingScreen {
  readonly editor;
  readonly page;

  constructor(editor) {
    this.editor = editor;
    this.page = editor.page;
  }

  get screen() {
    return this.page.getByRole('dialog', { name: 'Mark a class' });
  }

  /** A row for each hand-in. */
  get rows() {
    return this.screen.getByRole('table', { name: 'Marks' }).locator('tbody tr');
  }

  /** The chosen pupil, or else the whole class. */
  get panel() {
    return this.screen.getByRole('complementary');
  }

  button = (name) => this.screen.getByRole('button', { name, exact: true });
  row = (pupil) => this.rows.filter({ hasText: pupil });
  cell = (pupil, check) => this.screen.getByRole('button', { name: `${pupil}, ${check}:` });

  async openFromStartPage() {
    await this.page.goto('./');
    await this.editor.button('Mark a class').click();
  }

  chooseExercise = (file) =>
    this.editor.pickFiles(() => this.button('Choose your exercise or course file').click(), [file]);

  /** Waits until the list has that many rows, and all are marked. */
  async finished(count) {
    await expect(this.screen.getByRole('status')).toContainText(`Done: ${count} `, { timeout: 100_000 });
  }

  async add(files, count = files.length) {
    await this.editor.pickFiles(() => this.button('Add files or a zip').click(), files);
    await this.finished(count);
  }

  async override(pupil, check, points) {
    await this.cell(pupil, check).click();
    await this.editor.type('Points', String(points));
  }

  async csv() {
    const { name, bytes } = await this.editor.download(() => this.button('Download CSV').click());
    return { name, lines: new TextDecoder().decode(bytes).trimEnd().split('\r\n') };
  }
}
