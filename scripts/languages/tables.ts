import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { baseOf } from '../../src/i18n/matching.ts';
import { interfaceTexts, ROOT, translatedLanguages } from './locales.ts';
import { scratchLocale, scratchTexts } from './scratch-words.ts';

const RIGHT_TO_LEFT = new Set(['ar', 'ckb', 'fa', 'he']);

const BLOCKLY_CODES: Readonly<Record<string, string>> = {
  'zh-cn': 'zh-hans',
  'zh-tw': 'zh-hant',
  fil: 'tl',
  ku: 'ku-latn',
  nn: 'nb',
};

/** The texts of Blockly's own blocks, which Thaler does not use. */
const UNUSED = /^(CONTROLS|LOGIC|MATH|TEXT|LISTS|COLOUR|VARIABLES|PROCEDURES)_/;

function blocklyMessages(code: string): Readonly<Record<string, string>> | undefined {
  const path = join(ROOT, `node_modules/blockly/msg/${code}.js`);
  return existsSync(path) ? createRequire(path)(path) : undefined;
}

function blocklyTexts(code: string): [string, string][] {
  const english = blocklyMessages('en');
  const messages = blocklyMessages(BLOCKLY_CODES[code] ?? code) ?? blocklyMessages(baseOf(code)) ?? {};
  return Object.entries(messages).flatMap(([key, words]) =>
    UNUSED.test(key) || words === english?.[key] ? [] : [[`blockly.${key}`, words]],
  );
}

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
