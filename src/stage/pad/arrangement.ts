import { ANY } from './used-keys.ts';

export const DIRECTIONS = ['up', 'left', 'down', 'right'] as const;
export type Direction = (typeof DIRECTIONS)[number];

/** What one thumb reaches. */
export interface Side {
  readonly pad: readonly (readonly [Direction, string])[];
  readonly others: readonly string[];
}

const ARROWS = DIRECTIONS.map((direction) => `${direction} arrow`);
const WASD = ['W', 'A', 'S', 'D'];
const KEYBOARD_ORDER = [...'1234567890QWERTYUIOPASDFGHJKLZXCVBNM'.split(''), 'space', 'enter', ANY];
/** So many fit under a thumb that has no pad to work. */
const HANDFUL = 4;

/** Not when the letters are a piano's, or the whole alphabet. */
function steersByLetters(keys: ReadonlySet<string>): boolean {
  const has = (letters: string) => letters.split('').every((letter) => keys.has(letter));
  return (has('WS') || (has('AD') && (has('W') || !has('S')))) && !has('FGH');
}

/** WASD on the left and the arrows on the right, as on a keyboard. The other keys go where there is room. */
export function arrange(keys: ReadonlySet<string>): { left: Side; right: Side } {
  const padOf = (names: readonly string[]) =>
    DIRECTIONS.map((direction, index) => [direction, names[index] ?? ''] as const).filter(([, key]) => keys.has(key));
  const [left, right] = [steersByLetters(keys) ? padOf(WASD) : [], padOf(ARROWS)];
  const others = [...keys]
    .filter((key) => ![...left, ...right].some(([, onPad]) => onPad === key))
    .sort((a, b) => KEYBOARD_ORDER.indexOf(a) - KEYBOARD_ORDER.indexOf(b));
  const hasFreeThumb = left.length > 0 !== right.length > 0 && others.length <= HANDFUL;
  const onLeft = hasFreeThumb ? (right.length > 0 ? others.length : 0) : Math.floor(others.length / 2);
  return { left: { pad: left, others: others.slice(0, onLeft) }, right: { pad: right, others: others.slice(onLeft) } };
}
