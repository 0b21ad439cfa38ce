export type Values = Readonly<Record<string, string | number>>;

let translations: ReadonlyMap<string, string> = new Map();

/** Replaces the English texts, by full key (`area.key`). A missing key stays English. */
export function useTranslations(table: ReadonlyMap<string, string>): void {
  translations = table;
}

export const translate = (key: string, english: string): string => translations.get(key) ?? english;

/** Each text, split into words and the names between them. A check words what it reads in every frame. */
const PIECES = new Map<string, readonly string[]>();

function fill(template: string, values: Values): string {
  const known = PIECES.get(template);
  const pieces = known ?? template.split(/\{(\w+)\}/);
  if (!known) PIECES.set(template, pieces);
  return pieces.reduce((text, piece, index) => {
    if (index % 2 === 0) return text + piece;
    return text + (Object.hasOwn(values, piece) ? String(values[piece]) : `{${piece}}`);
  });
}

/** Declares the interface text of one area. `{name}` in a text stands for a value. */
export function defineMessages<Key extends string>(area: string, english: Readonly<Record<Key, string>>) {
  return (key: Key, values: Values = {}): string =>
    fill(translations.size === 0 ? english[key] : translate(`${area}.${key}`, english[key]), values);
}
