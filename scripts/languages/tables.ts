import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { baseOf } from '../../src/i18n/matching.ts';
import { interfaceTexts, ROOT, translatedLanguages } from './locales.ts';

const SCRATCHBLOCKS = join(ROOT, 'node_modules/scratchblocks/locales');
const RIGHT_TO_LEFT = new Set(['ar', 'ckb', 'fa', 'he']);

export const languageCodes = (): string[] =>
  readdirSync(SCRATCHBLOCKS).flatMap((name) => (name.endsWith('.json') ? [name.replace('.json', '')] : []));

export function languageTable(code: string) {
  const locale = JSON.parse(readFileSync(join(SCRATCHBLOCKS, `${code}.json`), 'utf8'));
  const own = translatedLanguages().find((language) => language === baseOf(code));
  const texts = new Map(own ? interfaceTexts(own) : []);
  return { code, name: String(locale.name), interface: own ?? 'en', rightToLeft: RIGHT_TO_LEFT.has(code), texts };
}
