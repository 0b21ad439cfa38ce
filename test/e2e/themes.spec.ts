import { expect, test } from './support/blocks.ts';

/** Runs in the page. Gives the lowest contrast of any word on a block, with that word. */
function faintestWord() {
  const luminance = (colour) =>
    colour
      .match(/[\d.]+/g)
      .slice(0, 3)
      .map((part) => (part <= 10 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4))
      .reduce((sum, part, index) => sum + part * [0.2126, 0.7152, 0.0722][index], 0.05);
  const words = [...document.querySelectorAll('[data-opcode] .blocklyText')].map((word) => {
    const ground = word.closest('[data-opcode]').querySelector('.blocklyPath');
    const [one, other] = [word, ground].map((each) => luminance(getComputedStyle(each).fill));
    return { contrast: Math.max(one / other, other / one), word: word.textContent };
  });
  return words.reduce((least, each) => (each.contrast < least.contrast ? each : least));
}

test('the theme follows the system until one is chosen, and is there before the app', async ({
  page,
  editor,
  blocks,
}) => {
  const expectTheme = (name) => expect(page.locator('html')).toHaveAttribute('data-theme', name);
  await page.goto('./#starter=karel-maze');
  await editor.ready();
  await expect(blocks.offered('motion_movesteps')).toBeAttached();
  const grounds = new Set();
  for (const [theme, system] of [
    ['light', {}],
    ['contrast', { contrast: 'more' }],
    ['dark', { contrast: 'no-preference', colorScheme: 'dark' }],
  ]) {
    await page.emulateMedia(system);
    await expectTheme(theme);
    grounds.add(await blocks.workspace.evaluate((area) => getComputedStyle(area).backgroundColor));
    const { contrast, word } = await page.evaluate(faintestWord);
    expect(contrast, word).toBeGreaterThanOrEqual(4.5);
    await expect(page.locator('.thaler-stage')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
  }
  expect(grounds.size).toBe(3);

  await editor.button('Colours').click();
  await page.getByRole('radio', { name: 'High contrast' }).check();
  await expectTheme('contrast');
  await page.emulateMedia({ colorScheme: 'light', reducedMotion: 'reduce', forcedColors: 'active' });
  await expect(page.getByRole('dialog')).toHaveCSS('border-top-width', '1px');
  await expect(editor.tab('Code')).toHaveCSS('border-top-style', 'double');

  await page.emulateMedia({ forcedColors: 'none' });
  await page.route('**/assets/*.js', (route) => route.abort());
  await page.goto('./');
  await expectTheme('contrast');
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.unroute('**/assets/*.js');
  await page.route('**/rasteriser-*', () => {});
  await page.reload();
  await editor.button('Colours').click();
  await page.getByRole('radio', { name: 'Like this device' }).check();
  await expectTheme('light');
  await editor.button('OK').click();
  await editor.button('New project').click();
  await expect(page.locator('.spinning-coin')).toHaveCSS('animation-name', 'none');
});
