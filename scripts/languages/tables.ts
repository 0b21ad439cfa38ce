import { baseOf } from '../../src/i18n/matching.ts';
import { blocklyTexts } from './blockly-words.ts';
import { interfaceTexts, translatedLanguages } from './locales.ts';
import { scratchLocale, scratchTexts } from './scratch-words.ts';

const RIGHT_TO_LEFT = new Set(['ar', 'ckb', 'fa', 'he']);

/** Blocks draw each piece of a label from left to right. Unmarked, `<` would point at the wrong operand. */
const markedRightToLeft = ([key, text]: [string, string]): [string, string] => [
  key,
  text.replace(/[<>:?()]/g, '\u200f$&\u200f'),
];

/** Everything that the site has in one language. */
export function languageTable(code: string) {
  const own = translatedLanguages().find((language) => language === baseOf(code));
  const rightToLeft = RIGHT_TO_LEFT.has(code);
  const blocks = rightToLeft ? scratchTexts(code).map(markedRightToLeft) : scratchTexts(code);
  const texts = new Map([...blocklyTexts(code), ...blocks, ...(own ? interfaceTexts(own) : [])]);
  return { code, name: scratchLocale(code).name, interface: own ?? 'en', rightToLeft, texts };
}
