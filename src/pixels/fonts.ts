import type { FontFile } from './resources.ts';

export const DEFAULT_FAMILY = 'Noto Sans';

/** Scratch's font names, and the family that each stands for. */
const FAMILIES: ReadonlyMap<string, { family: string; file: FontFile }> = new Map([
  // A browser takes Scratch's `Serif` for the generic family, which is Times. Tinos has its widths.
  ['serif', { family: 'Tinos', file: 'tinos-latin' }],
  ['handwriting', { family: 'Handlee', file: 'handlee-latin' }],
  ['marker', { family: 'Knewave', file: 'knewave-latin' }],
  ['curly', { family: 'Griffy', file: 'griffy-latin' }],
  ['pixel', { family: 'Pixelify Sans', file: 'pixelify-sans-latin' }],
]);

const SCRIPTS: readonly (readonly [RegExp, FontFile])[] = [
  [/[\u0100-\u02ff\u1e00-\u1e9f]/, 'noto-sans-latin-ext'],
  [/\p{Script=Cyrillic}/u, 'noto-sans-cyrillic'],
  [/\p{Script=Greek}/u, 'noto-sans-greek'],
  [/[\u1ea0-\u1ef9]/, 'noto-sans-vietnamese'],
  [/\p{Script=Devanagari}/u, 'noto-sans-devanagari'],
  [/\p{Script=Thai}/u, 'noto-sans-thai-thai'],
  // Between them, these two have the common Han characters of Japanese and simplified Chinese.
  [/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Han}]/u, 'kosugi-japanese'],
  [/\p{Script=Han}/u, 'zcool-xiaowei-chinese-simplified'],
  [/\p{Script=Hangul}/u, 'gowun-dodum-korean'],
];

/** Scratch 2's names for the same fonts. */
const OLD_NAMES: ReadonlyMap<string, string> = new Map([
  ['donegal', 'serif'],
  ['gloria', 'handwriting'],
  ['mystery', 'curly'],
]);

/** resvg cannot mix joined letters with another font's in one line, so these come from a font that has Latin too. */
const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}]/u;

const FONT_ATTRIBUTE = /font-family\s*=\s*(?:"([^"]*)"|'([^']*)')/g;
const FONT_STYLE = /font-family\s*:((?:&quot;|[^;"<>}])*)/g;

/** Puts the bundled families in place of Scratch's font names, and lists the files that the text needs. */
export function resolveFonts(svg: string): { svg: string; fonts: FontFile[] } {
  if (!/<text[\s>]/.test(svg)) return { svg, fonts: [] };
  const fonts = new Set<FontFile>(['noto-sans-latin']);
  for (const [letters, file] of SCRIPTS) if (letters.test(svg)) fonts.add(file);
  if (RIGHT_TO_LEFT.test(svg)) fonts.add('dejavu-sans-latin');
  const familyFor = (names: string): string => {
    const [first = ''] = names.replace(/&quot;|["']/g, '').split(',');
    const name = first.trim().toLowerCase();
    const font = FAMILIES.get(OLD_NAMES.get(name) ?? name);
    if (font) fonts.add(font.file);
    return font?.family ?? DEFAULT_FAMILY;
  };
  const resolved = svg
    .replace(
      FONT_ATTRIBUTE,
      (_, double?: string, single?: string) => `font-family="${familyFor(double ?? single ?? '')}"`,
    )
    .replace(FONT_STYLE, (_, names: string) => `font-family:${familyFor(names)}`);
  return { svg: resolved, fonts: [...fonts] };
}
