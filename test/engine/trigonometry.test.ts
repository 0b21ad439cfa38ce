import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { cosine, sine } from '../../src/engine/trigonometry.ts';
import { cos, sin } from '../../src/pixels/maths.ts';

afterEach(() => vi.restoreAllMocks());

const anyAngle = fc.oneof(
  fc.double(),
  fc.double({ min: -720, max: 720 }),
  fc.integer().map((turns) => turns * 15),
);
const ANGLES = [
  ...fc.sample(anyAngle, { seed: 1, numRuns: 2000 }),
  ...Array.from({ length: 20_000 }, (_, at) => at / 7),
];

test.each([0, 5e-14, -5e-14])('sines and cosines keep their bits where the built-in ones are off by %d', (error) => {
  for (const name of ['sin', 'cos']) {
    const builtIn = Math[name];
    vi.spyOn(Math, name).mockImplementation((radians) => builtIn(radians) + error);
  }
  const exactly = (calculate, degrees) => Math.round(calculate((Math.PI * degrees) / 180) * 1e10) / 1e10;
  const differs = (degrees) =>
    !Object.is(sine(degrees), exactly(sin, degrees)) || !Object.is(cosine(degrees), exactly(cos, degrees));
  expect(ANGLES.filter(differs)).toEqual([]);
});
