/**
 * The built-in Math functions differ in their last bit between JavaScript engines. These are written in plain
 * arithmetic, so they give the same bits everywhere.
 */
import power from '@stdlib/math-base-special-pow';

export { default as acos } from '@stdlib/math-base-special-acos';
export { default as asin } from '@stdlib/math-base-special-asin';
export { default as atan } from '@stdlib/math-base-special-atan';
export { default as atan2 } from '@stdlib/math-base-special-atan2';
export { default as cos } from '@stdlib/math-base-special-cos';
export { default as exp } from '@stdlib/math-base-special-exp';
export { default as log } from '@stdlib/math-base-special-ln';
export { default as log10 } from '@stdlib/math-base-special-log10';
export { default as sin } from '@stdlib/math-base-special-sin';
export { default as tan } from '@stdlib/math-base-special-tan';

export function pow(base: number, exponent: number): number {
  // Reading a decimal number is correctly rounded, which a general power is not.
  if (base === 10 && Number.isInteger(exponent) && Math.abs(exponent) < 400) return Number(`1e${exponent}`);
  if (exponent === 0) return 1;
  return power(base, exponent);
}
