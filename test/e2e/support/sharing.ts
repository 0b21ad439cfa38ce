import { writeFile } from 'node:fs/promises';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

/** Saves the open project as one page, through the File menu. */
export const exportPage = (editor) => editor.download(() => editor.menu('File', 'Save as a game to take home'));

/**
 * Opens an exported page from a file, in a browser of its own that has no network, and presses Start. `said()` gives
 * the lines said so far. `close()` fails if the page made a request, broke its policy or threw.
 */
export async function playOffline(browser, bytes, options = {}) {
  const path = test.info().outputPath('game.html');
  await writeFile(path, bytes);
  const address = pathToFileURL(path).href;
  const context = await browser.newContext({ offline: true, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on('request', (request) => request.url() === address || faults.push(request.url()));
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.goto(address);
  const player = page.locator('thaler-player');
  const lines = await player.evaluateHandle((element) => {
    const said = [];
    element.addEventListener('say', ({ detail }) => said.push(detail.text));
    return said;
  });
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  return {
    page,
    stage: player.locator('.thaler-stage'),
    said: () => lines.jsonValue(),
    async close() {
      await context.close();
      expect(faults).toEqual([]);
    },
  };
}
