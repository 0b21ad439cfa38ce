import type { Value } from '../project/model.ts';

/** Whatever is not a number counts as 0. */
export function toNumber(value: Value): number {
  const number = typeof value === 'number' ? value : Number(value);
  return Number.isNaN(number) ? 0 : number;
}

export function toBoolean(value: Value): boolean {
  if (typeof value !== 'string') return Boolean(value);
  return value !== '' && value !== '0' && value.toLowerCase() !== 'false';
}

export const isBlank = (value: Value): boolean => typeof value === 'string' && value.trim() === '';

/** Whether `pick random` takes it for a whole number. Text counts as one unless it has a decimal point. */
export function isWhole(value: Value): boolean {
  if (typeof value === 'string') return !value.includes('.');
  return typeof value === 'boolean' || Number.isNaN(value) || (Number.isInteger(value) && Math.abs(value) < 1e21);
}

/** Empty text is not 0 in a comparison, though it is in arithmetic. */
function comparable(value: Value): number {
  const number = Number(value);
  return number === 0 && isBlank(value) ? Number.NaN : number;
}

/** Negative, 0 or positive. Compares as numbers where both are, and otherwise as text without regard to case. */
export function compare(left: Value, right: Value): number {
  const a = comparable(left);
  const b = comparable(right);
  if (!Number.isNaN(a) && !Number.isNaN(b)) return a === b ? 0 : a - b;
  const first = String(left).toLowerCase();
  const second = String(right).toLowerCase();
  if (first === second) return 0;
  return first < second ? -1 : 1;
}

const isPlainNumber = (value: Value): value is number => typeof value === 'number' && !Number.isNaN(value);

export const isEqual = (left: Value, right: Value): boolean =>
  isPlainNumber(left) && isPlainNumber(right) ? left === right : left === right || compare(left, right) === 0;

export const isLess = (left: Value, right: Value): boolean =>
  isPlainNumber(left) && isPlainNumber(right) ? left < right : compare(left, right) < 0;

export const isGreater = (left: Value, right: Value): boolean =>
  isPlainNumber(left) && isPlainNumber(right) ? left > right : compare(left, right) > 0;
