import type { Review } from './review.ts';

/**
 * A worksheet has `[area]`, then `key = English` for each text, then an indented line for each language:
 * its code and the translation. `\n` stands for a new line, and `#` begins a remark.
 */

export const areaOf = (key: string): string => key.slice(0, key.indexOf('.'));
export const nameOf = (key: string): string => key.slice(key.indexOf('.') + 1);

const oneLine = (text = '') => text.replaceAll('\n', '\\n');

export function writeWorksheet(english: ReadonlyMap<string, string>, reviews: readonly Review[]): string {
  const lines: string[] = [];
  let area = '';
  for (const [key, text] of english) {
    const wanting = reviews.filter(({ missing, stale, broken }) => [missing, stale, broken].flat().includes(key));
    if (wanting.length === 0) continue;
    if (area !== areaOf(key)) lines.push(`[${areaOf(key)}]`);
    area = areaOf(key);
    lines.push(`${nameOf(key)} = ${oneLine(text)}`);
    for (const { language, pairs } of wanting) {
      const [was, old] = pairs.get(key) ?? [];
      if (old) lines.push(`# “${oneLine(was)}” was: ${oneLine(old)}`);
      lines.push(` ${language} `);
    }
  }
  return lines.join('\n');
}

/** Lines that were not filled in are left out. */
export function readWorksheet(sheet: string): { key: string; language: string; translation: string }[] {
  let [area, name] = ['', ''];
  return sheet.split(/\r?\n/).flatMap((line) => {
    const [, language, translation] = /^\s+(\S+) (.*\S.*)/.exec(line) ?? [];
    if (language && translation)
      return [{ key: `${area}.${name}`, language, translation: translation.replaceAll('\\n', '\n') }];
    if (/^\[\w+\]$/.test(line)) area = line.slice(1, -1);
    else if (/^[^\s#]/.test(line)) name = line.split(' = ')[0] ?? '';
    return [];
  });
}
