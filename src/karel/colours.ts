import type { Rgb } from '../pixels/figure.ts';

/**
 * The colours by which a picture is a world. Sensing compares 5, 5 and 4 bits of red, green and blue, and each of
 * these lies in the middle of its range, so that rounding by the pen cannot push it out.
 */
export const WALL: Rgb = 0x2464e8;
export const BEEPER: Rgb = 0x5cd478;
export const OUTSIDE: Rgb = 0xdce4f8;

/** These two are only looked at. */
export const FLOOR: Rgb = 0xfffdf6;
export const GRID: Rgb = 0xece5d2;

/**
 * A digit tells its value by its red, and its place by its blue (0 for the ones). None has any green to speak of, so
 * the blurred edge of a digit on a beeper never passes for another digit.
 */
export const digitColour = (digit: number, place: number): Rgb => 0x040408 + digit * 0x080000 + place * 0x10;

export const PLACES = 4;

export const looksLike = (one: Rgb, other: Rgb): boolean => ((one ^ other) & 0xf8f8f0) === 0;
