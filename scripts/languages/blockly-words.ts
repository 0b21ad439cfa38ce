import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { baseOf } from '../../src/i18n/matching.ts';
import { ROOT } from './locales.ts';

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

export function blocklyTexts(code: string): [string, string][] {
  const english = blocklyMessages('en');
  const messages = blocklyMessages(BLOCKLY_CODES[code] ?? code) ?? blocklyMessages(baseOf(code)) ?? {};
  return Object.entries(messages).flatMap(([key, words]) =>
    UNUSED.test(key) || words === english?.[key] ? [] : [[`blockly.${key}`, words]],
  );
}

/** What Blockly tells someone who uses the keyboard or a screen reader. Its own translations lack most of it. */
const SPOKEN = [
  /^(ANNOUNCE|BLOCK_LABEL|KEYBOARD_NAV|SCREENREADER|WORKSPACE_(CONTENTS|LABEL))_/,
  /^ARIA_LABEL_(BUTTON|COMMENT|HEADING)|^ARIA_TYPE_FIELD_(DROPDOWN|IMAGE|INPUT|NUMBER|TEXT_INPUT)$/,
  /^FIELD_LABEL_(EDIT|EMPTY|OPTION)|^INPUT_LABEL_(EMPTY|END_STATEMENT|INDEX|STATEMENT|VALUE)$/,
  /_ANNOUNCEMENT$|^(CONTROL|SHIFT)_KEY$|^HELP_PROMPT$|^WORKSPACE_ROLEDESCRIPTION$/,
];

export const spokenByBlockly = (): [string, string][] =>
  Object.entries(blocklyMessages('en') ?? {}).flatMap(([key, words]) =>
    SPOKEN.some((pattern) => pattern.test(key)) ? [[`blockly.${key}`, words]] : [],
  );
