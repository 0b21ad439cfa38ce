import { AxeBuilder } from '@axe-core/playwright';
import { expect } from './editor.ts';

/** A theme changes colours and nothing else, so the others are tried with the rules that look at colour. */
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

const MEDIA = {
  dark: { colorScheme: 'dark', contrast: 'no-preference' },
  contrast: { colorScheme: 'light', contrast: 'more' },
  light: { colorScheme: 'light', contrast: 'no-preference' },
};

const OVERLAYS = 'dialog[open], .menu, .thaler-menu, .blocklyMenu, .colour-sliders, .angle-dial';

async function axeFor(page, part) {
  // Sending axe to the page takes longer than running it on a dialog.
  const axeSource = (await page.evaluate(() => 'axe' in window)) ? ';' : undefined;
  const axe = new AxeBuilder({ page, axeSource }).setLegacyMode().options({ resultTypes: ['violations'] });
  return part ? axe.include(part) : axe;
}

/** Runs axe on the page, or on the part that is new, in each theme. The test goes on, and fails at its end. */
export async function audit(page, what, part?) {
  for (const [theme, media] of Object.entries(MEDIA)) {
    await page.emulateMedia({ ...media, reducedMotion: 'reduce' });
    await page.waitForSelector(`html[data-theme="${theme}"]`);
    const axe = await axeFor(page, part);
    const { violations } = await (theme === 'light' ? axe : axe.withRules(COLOUR_RULES)).analyze();
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 200)} ${failureSummary.replaceAll('\n', '')}`),
    );
    expect.soft(found, `${what}, ${theme} theme`).toEqual([]);
  }
}

/** Opens a dialog or menu, audits it, and closes it. */
export async function auditOverlay(page, what, open) {
  const overlays = page.locator(OVERLAYS);
  const before = await overlays.count();
  await open();
  await expect(overlays).toHaveCount(before + 1);
  await audit(page, what, `${OVERLAYS}, .blocklyHtmlInput`);
  await page.keyboard.press('Escape');
  await expect(overlays).toHaveCount(before);
}
