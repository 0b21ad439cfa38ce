import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { type AreaFile, entriesOf } from '../../src/i18n/area-file.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const LOCALES = join(ROOT, 'locales');

/** The languages that the whole interface comes in, besides English. */
export const translatedLanguages = (): string[] =>
  readdirSync(LOCALES, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? [entry.name] : []));

export function readAreas(language: string): Map<string, AreaFile> {
  const folder = join(LOCALES, language);
  const names = readdirSync(folder).filter((name) => name.endsWith('.json'));
  return new Map(
    names.map((name) => [name.replace('.json', ''), JSON.parse(readFileSync(join(folder, name), 'utf8'))]),
  );
}

export const interfaceTexts = (language: string): [string, string][] =>
  [...readAreas(language)].flatMap(([area, file]) => entriesOf(area, file));
