export type Values = Readonly<Record<string, string | number>>;

let translations: ReadonlyMap<string, string> = new Map();

/** Replaces the English texts, by full key (`area.key`). A missing key stays English. */
export function useTranslations(table: ReadonlyMap<string, string>): void {
  translations = table;
}

export const translate = (key: string, english: string): string => translations.get(key) ?? english;

/** Declares the interface text of one area. `{name}` in a text stands for a value. */
export function defineMessages<Key extends string>(area: string, english: Readonly<Record<Key, string>>) {
  return (key: Key, values: Values = {}): string =>
    translate(`${area}.${key}`, english[key]).replace(/\{(\w+)\}/g, (whole, name: string) =>
      Object.hasOwn(values, name) ? String(values[name]) : whole,
    );
}
