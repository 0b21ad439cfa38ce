/** `locales/<language>/<area>.json`: for each key, the English that was translated and its translation. */
export type AreaFile = Readonly<Record<string, readonly string[]>>;

export const entriesOf = (area: string, file: AreaFile): [string, string][] =>
  Object.entries(file).flatMap(([key, [, translation]]) => (translation ? [[`${area}.${key}`, translation]] : []));
