import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare, indexOfEqual, isEqual, isGreater, isLess, toBoolean, toNumber } from '../../src/engine/cast.ts';
import { channels, fromHsv, toColour, toHsv } from '../../src/engine/colour.ts';
import { play, projectOf } from '../support/play.ts';

const SEEDED = { seed: 1, numRuns: 2000 };
const awkward = [
  '',
  ' ',
  '0',
  '-0',
  '1',
  '1.0',
  '1e3',
  '0x1f',
  'NaN',
  'Infinity',
  '-Infinity',
  'true',
  'False',
  'a',
  'A',
];
const values = fc.oneof(
  fc.constantFrom(...awkward),
  fc.double(),
  fc.integer({ min: -2, max: 2 }),
  fc.boolean(),
  fc.string(),
);

test('exactly one of <, = and > holds, and swapping the sides mirrors it', () => {
  fc.assert(
    fc.property(values, values, (a, b) => {
      const order = compare(a, b);
      expect([isLess(a, b), isEqual(a, b), isGreater(a, b)]).toEqual([order < 0, order === 0, order > 0]);
      expect(isGreater(b, a)).toBe(isLess(a, b));
    }),
    SEEDED,
  );
});

test('a number and its text behave alike, and nothing converts to NaN', () => {
  fc.assert(
    fc.property(fc.double(), values, (number, other) => {
      expect(compare(String(number), other) < 0).toBe(compare(number, other) < 0);
      expect(toNumber(other)).not.toBeNaN();
    }),
    SEEDED,
  );
});

test('a text converts as JavaScript reads it', () => {
  const spelt = (letters, maxLength) => fc.string({ unit: fc.constantFrom(...letters), maxLength, size: 'max' });
  const long = fc.tuple(fc.constantFrom('', '-'), spelt('0123456789', 9), fc.constant('.'), spelt('0123456789', 9));
  const texts = fc.oneof(
    values,
    spelt('09:/I.-+ex \u00a0\ufeff', 3),
    spelt('01.-', 5),
    long.map((parts) => parts.join('')),
  );
  const property = fc.property(texts, (value) => Object.is(toNumber(value), Number.isNaN(+value) ? 0 : +value));
  fc.assert(property, { ...SEEDED, numRuns: 20_000 });
});

test('searching a list finds the first equal item', () => {
  const anyValue = fc.oneof(values, fc.constantFrom('İ', 'i̇', 'K', 'k', 'ß', 'infinity', 'nan', '@', '`'));
  fc.assert(
    fc.property(fc.array(anyValue), anyValue, (items, wanted) => {
      expect(indexOfEqual(items, wanted)).toBe(items.findIndex((item) => compare(item, wanted) === 0));
    }),
    SEEDED,
  );
});

test('text is true unless it is empty, 0 or false', () => {
  expect(awkward.filter((text) => !toBoolean(text))).toEqual(['', '0', 'False']);
});

test('comparing a typed-in value gives the same as comparing a variable that holds it', async () => {
  for (const left of awkward) {
    const lines = awkward.flatMap((right) =>
      ['<', '=', '>'].map(
        (sign) => `set [b v] to [${right}]\nadd <<[${left}] ${sign} [${right}]> = <(a) ${sign} (b)>> to [agree v]`,
      ),
    );
    const run = await play(projectOf(`set [a v] to [${left}]\n${lines.join('\n')}`), { frames: 1 });
    expect(new Set(run.lists.agree), left).toEqual(new Set(['true']));
  }
});

test('a colour survives the way through hue, saturation and value to within one step', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 0xffffff }), (colour) => {
      const back = channels(fromHsv(toHsv(channels(colour))));
      expect(channels(colour).every((channel, index) => Math.abs(channel - back[index]) <= 1)).toBe(true);
    }),
    SEEDED,
  );
  expect(['#f80', '#FF8800', '#nope', '255'].map(toColour)).toEqual([0xff8800, 0xff8800, 0, 255]);
});
