/**
 * JavaScript never inlines a function into itself, but it does inline a twin, and the more often the shorter it is. So a
 * short recursive block is written as two functions that call each other and take their inputs to be numbers. They leave
 * other cases to a third.
 */

/** The name by which a function's text calls the function. */
export const ITSELF = 'itself';

/** In characters. Anything longer would not be inlined. */
export const LONGEST_TWIN = 2500;

export const handOverUnless = (tests: readonly string[], parameters: readonly string[]): string =>
  tests.length > 0 ? `if (!(${tests.join(' && ')})) return general(${parameters.join(', ')});\n` : '';

/** Each text is a function's from its parameters on. */
export function twins(quick: string, general: string): string {
  const named = (name: string, text: string, callee: string) =>
    `const ${name} = function ${text.replaceAll(`${ITSELF}(`, `${callee}(`)};\n`;
  return `${named('first', quick, 'twin')}${named('twin', quick, 'first')}${named('general', general, 'first')}return first;`;
}
