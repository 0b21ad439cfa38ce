import { oldFile, oldSprite, oldStage } from '../support/scratch2.ts';
import { expect, file, test } from './support/editor.ts';

test('a Scratch 2 project opens, and its sprite can be exported and brought back by drop and by menu', async ({
  editor,
  page,
}) => {
  const game = oldStage([oldSprite('Robot', [[['whenGreenFlag'], ['say:', 'Still here']]])]);
  await page.goto('./');
  await editor.pickFiles(() => editor.button('Open a file').click(), [file('old.sb2', oldFile(game))]);
  await editor.ready();
  await editor.button('Go').click();
  await expect(editor.stage).toContainText('Still here');

  await editor.tile('Sprites', 'Robot').click({ button: 'right' });
  const { name, bytes } = await editor.download(() => page.getByRole('menuitem', { name: 'Export' }).click());
  expect(name).toBe('Robot.sprite3');
  await editor.drop(file('renamed.zip', bytes));
  await expect(editor.names('Sprites')).toHaveText(['Robot', 'Robot2']);
  await editor.pickFiles(() => editor.choose('Add a sprite', 'Upload a picture or sprite'), [file(name, bytes)]);
  await expect(editor.names('Sprites')).toHaveText(['Robot', 'Robot2', 'Robot3']);
});
