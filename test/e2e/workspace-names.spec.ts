import { projectOf } from '../support/play.ts';
import { expect, test } from './support/blocks.ts';

test('a variable is made, watched, renamed and deleted, and undo brings it back', async ({ editor, blocks, page }) => {
  await editor.open(projectOf('when flag clicked'));
  await blocks.press('Make a Variable');
  await blocks.dialog.getByLabel('For this sprite only').check();
  await blocks.dialog.getByRole('textbox').focus();
  await blocks.answer('lives');
  await expect(editor.stage).toContainText('Main: lives');
  const set = await blocks.add('data_setvariableto', blocks.under(blocks.scripts));

  await blocks.choose(set, 'Rename variable');
  await blocks.answer('%1 <i>');
  await expect(set).toContainText('%1 <i>');
  await expect(editor.stage).toContainText('Main: %1 <i>');
  const tick = await blocks.reach(blocks.palette.getByRole('option', { name: /Show %1.<i> on the stage/ }));
  await expect(tick).toHaveAttribute('aria-checked', 'true');
  await tick.click();
  await expect(editor.stage.getByText('Main: %1')).toBeHidden();

  await blocks.menu(blocks.offered('data_variable'), /^Delete the/);
  await expect(blocks.dialog).toContainText('One block uses');
  await blocks.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(set).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(set).toHaveCount(1);
  await expect(blocks.offered('data_variable')).toHaveCount(1);
});

test('a list needs a free name', async ({ editor, blocks, page }) => {
  await editor.open(projectOf({ sprites: [{ name: 'A', lists: { names: [] } }] }));
  await blocks.press('Make a List');
  await blocks.dialog.getByRole('textbox').fill('names');
  await expect(blocks.dialog.getByRole('alert')).toContainText('already taken');
  await expect(blocks.dialog.getByRole('button', { name: 'OK' })).toBeDisabled();
  await page.keyboard.press('End');
  await blocks.answer(' 2');
  expect((await editor.saved()).stage.lists).toMatchObject([{ name: 'names 2' }]);
});

test('a new message is sent and received, and both blocks follow its rename', async ({ editor, blocks }) => {
  await editor.newProject();
  const send = await blocks.add('event_broadcast', blocks.at(40, 40));
  await blocks.choose(send, 'New message');
  await blocks.answer('go');
  const receive = await blocks.add('event_whenbroadcastreceived', blocks.at(40, 140), 'go');
  await blocks.add('looks_say', blocks.under(receive));
  await blocks.choose(receive, 'Rename message');
  await blocks.answer('start');
  await expect(send).toContainText('start');
  await blocks.click(send);
  await expect(editor.stage).toContainText('Hello!');
});

test('a custom block reports a value, is edited, and is kept while it is used', async ({ editor, blocks, page }) => {
  await editor.newProject();
  await blocks.press('Make a Block');
  await blocks.dialog.getByLabel('Label 1').fill('echo');
  await blocks.dialog.getByLabel('It reports a value').check();
  await blocks.dialog.getByRole('button', { name: 'number or text' }).click();
  await blocks.answer('word');

  const hat = blocks.all('procedures_definition');
  const parameter = hat.locator('> [data-opcode="argument_reporter_string_number"]');
  await blocks.drag(parameter, await blocks.into(blocks.all('procedures_return')));
  await expect(blocks.all('argument_reporter_string_number')).toHaveCount(2);
  const call = await blocks.add('procedures_call', blocks.at(60, 300));
  await blocks.type(call, 'hi');
  await blocks.click(call);
  await expect(blocks.bubble).toHaveText('hi');

  await blocks.menu(hat, 'Edit');
  await blocks.dialog.getByLabel('Label 1').fill('parrot');
  await blocks.dialog.getByLabel('Name of input 2').fill('sound');
  await page.keyboard.press('Enter');
  await expect(call).toContainText('parrot');
  await expect(blocks.all('procedures_return')).toContainText('sound');
  await blocks.click(call);
  await expect(blocks.bubble).toHaveText('hi');

  const bin = await blocks.palette.boundingBox();
  await blocks.drag(hat, bin);
  await expect(editor.notices).toContainText('still used');
  await expect(hat).toHaveCount(1);
  await blocks.drag(call, bin);
  await blocks.drag(hat, bin);
  await expect(blocks.scripts).toHaveCount(0);
  await expect(blocks.offered('procedures_call')).toHaveCount(0);
});

test('a teacher makes a framework, and a pupil sees only its blocks', async ({ editor, blocks, page }) => {
  await editor.open(projectOf('when flag clicked\n\ndefine rest\nchange [steps v] by (1)\nwait until <mouse down?>'));
  const hat = blocks.all('procedures_definition');
  await blocks.menu(hat, 'Put in a New Category');
  await blocks.answer('Robot');
  await blocks.menu(hat, 'Hide Script');
  await expect(hat).toHaveCount(0);
  await expect(page.locator('.category-bar button').first()).toHaveText('Robot');
  await expect(blocks.palette.locator('[data-opcode="procedures_call"]')).toHaveCount(1);

  const call = await blocks.add('procedures_call', blocks.under(blocks.scripts));
  await editor.button('Go').click();
  await expect(call).toHaveClass(/is-lit/);
  await blocks.menu(await blocks.reach(blocks.offered('data_variable')), /^Delete the/);
  await expect(editor.notices).toContainText('Hidden scripts need');

  await page.getByRole('switch', { name: 'Show the framework' }).check();
  await expect(hat).toContainText('hidden from pupils');
  expect((await editor.saved()).sprites[0]).toMatchObject({
    kit: { name: 'Robot', proccodes: ['rest'] },
    scripts: [{ blocks: [{}, { opcode: 'procedures_call' }] }, { hidden: true }],
  });
});
