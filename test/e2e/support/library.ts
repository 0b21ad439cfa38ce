import { expect } from '@playwright/test';

/** Gives the selected sprite a sound from the library, and stays on the Sounds tab. */
export async function addLibrarySound(editor, name) {
  await editor.tab('Sounds').click();
  await editor.button('Add a sound').click();
  const dialog = editor.page.getByRole('dialog');
  await dialog.getByRole('searchbox').fill(name);
  await dialog.getByRole('button', { name, exact: true }).click();
  await expect(editor.field('Sound')).toHaveValue(name);
}
