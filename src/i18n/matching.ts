/** Tags whose language is listed under another code. */
const OTHER_CODES: readonly (readonly [RegExp, string])[] = [
  [/^zh-(hant|tw|hk|mo)\b/, 'zh-tw'],
  [/^zh\b/, 'zh-cn'],
  [/^es-(?!es\b)/, 'es-419'],
  [/^no\b/, 'nb'],
  [/^tl\b/, 'fil'],
];

export const baseOf = (tag: string): string => tag.toLowerCase().split('-')[0] ?? '';

/** The first of a browser's languages that is on offer. */
export function bestLanguage(wanted: readonly string[], offered: readonly string[]): string {
  const candidates = wanted.flatMap((tag) => {
    const lower = tag.toLowerCase();
    return [lower, OTHER_CODES.find(([pattern]) => pattern.test(lower))?.[1], baseOf(tag)];
  });
  return candidates.flatMap((code) => offered.filter((each) => each.toLowerCase() === code))[0] ?? 'en';
}
