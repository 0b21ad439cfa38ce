import { PLACEHOLDER } from '../../src/i18n/messages.ts';
import { blocklyTexts } from './blockly-words.ts';
import { readAreas } from './locales.ts';
import { scratchTexts } from './scratch-words.ts';

export interface Review {
  readonly language: string;
  /** By key: the English that was translated, and its translation. */
  readonly pairs: Map<string, readonly string[]>;
  readonly missing: string[];
  /** The English has changed since. */
  readonly stale: string[];
  readonly leftOver: string[];
  /** Their placeholders differ from the English ones. */
  readonly broken: string[];
}

const placeholders = (text: string) => [
  ...[...text.matchAll(PLACEHOLDER)].map(([, inside = '']) => inside),
  ...(text.match(/%\d|@\w+/g) ?? []),
];

/** The same values must show. A plural form may follow any of them. */
export function fits(english: string, translation: string): boolean {
  const known = new Set(placeholders(english).map((each) => each.split('|')[0]));
  const used = placeholders(translation);
  return (
    placeholders(english).every((each) => each.includes('|') || used.includes(each)) &&
    used.every((each) => known.has(each.split('|')[0]))
  );
}

export function review(language: string, english: ReadonlyMap<string, string>): Review {
  const pairs = new Map<string, readonly string[]>(
    [...readAreas(language)].flatMap(([area, file]) =>
      Object.entries(file).map(([key, pair]) => [`${area}.${key}`, pair] as const),
    ),
  );
  const fromPackages = new Map([...scratchTexts(language), ...blocklyTexts(language)]);
  const kept = [...pairs].flatMap(([key, [was = '', translation = '']]) => {
    const is = english.get(key);
    return is === undefined ? [] : [{ key, was, is, translation }];
  });
  return {
    language,
    pairs,
    missing: [...english.keys()].filter((key) => !pairs.get(key)?.[1] && !fromPackages.has(key)),
    stale: kept.filter(({ was, is }) => was !== is).map(({ key }) => key),
    leftOver: [...pairs.keys()].filter((key) => !english.has(key)),
    broken: kept.filter(({ is, translation }) => !fits(is, translation)).map(({ key }) => key),
  };
}
