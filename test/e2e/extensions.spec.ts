import { mapTargetBlocks } from '../../src/project/blocks.ts';
import { withMonitorShown } from '../../src/project/monitors.ts';
import { projectOf } from '../support/play.ts';
import { expect, file, test } from './support/editor.ts';

test('an extension is in the palette once it is used or added', async ({ editor, page }) => {
  await editor.open(projectOf('play note (60) for (0.1) beats\nplay drum (2 v) for (0.1) beats\nsay [played]'));
  await expect(editor.button('Music')).toBeVisible();
  await expect(editor.button('Makey Makey')).toBeHidden();
  await editor.button('Go').click();
  await expect(editor.stage).toContainText('played');
  await editor.menu('Add an extension', 'Makey Makey');
  await expect(editor.button('Makey Makey')).toBeVisible();
  await expect(page.getByText('pressed in order')).toBeInViewport();
});

test('a list takes a column of a table, is exported, and undo brings it back', async ({ editor, page }) => {
  const project = projectOf({ stage: { lists: { names: ['old'] } }, sprites: [{ name: 'Main' }] });
  const watched = {
    id: project.stage.lists[0].id,
    opcode: 'data_listcontents',
    params: { LIST: 'names' },
    targetId: null,
  };
  await editor.open({ ...project, monitors: withMonitorShown([], watched, true, 360) });
  const choose = async (name) => {
    await page.locator('.thaler-monitor').press('Enter');
    await page.getByRole('menuitem', { name }).click();
  };
  const exported = async () => new TextDecoder().decode((await editor.download(() => choose('export'))).bytes);
  const table = [file('class.csv', new TextEncoder().encode('1,"Lovelace, Ada"\r\n2,Alan\r\n'))];

  await editor.pickFiles(() => choose('import'), table);
  await editor.button('Cancel').click();
  expect(await exported()).toBe('old\n');
  await editor.pickFiles(() => choose('import'), table);
  await page.getByLabel('Which column').selectOption({ index: 1 });
  await editor.button('Import').click();
  expect(await exported()).toBe('Lovelace, Ada\nAlan\n');
  await page.keyboard.press('Control+z');
  expect(await exported()).toBe('old\n');
});

test('a TurboWarp project gets its wide stage, and one notice of the blocks that Thaler lacks', async ({ editor }) => {
  const project = projectOf('say (stage width)\nshow');
  const text = '{"width":640,"height":360} // _twconfig_';
  const comments = [{ id: 'c', blockId: null, x: 0, y: 0, width: 200, height: 200, minimized: false, text }];
  const sprites = project.sprites.map((sprite) =>
    mapTargetBlocks(sprite, (block) => (block.opcode === 'looks_show' ? { ...block, opcode: 'wedo2_motorOn' } : block)),
  );
  await editor.open({ ...project, sprites, stage: { ...project.stage, comments } });
  await expect(editor.notices).toContainText('LEGO WeDo 2.0 (motor on)');
  await editor.button('Go').click();
  await expect(editor.stage).toContainText('640');
  const { width, height } = await editor.stage.boundingBox();
  expect(width / height).toBeCloseTo(640 / 360, 1);
});
