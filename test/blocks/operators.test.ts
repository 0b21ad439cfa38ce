import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

test.each([
  ['([1.5] + [ 2 ])', '3.5'],
  ['([apple] - (2))', '-2'],
  ['(([0x10] * (2)) / (0))', 'Infinity'],
  ['((0) / (0))', 'NaN'],
  ['(((0) / (0)) + (1))', '1'],
  ['((-7) mod (3))', '2'],
  ['((7) mod (-3))', '-2'],
  ['(round (-2.5))', '-2'],
  ['<[10] > [9]>', 'true'],
  ['<[b] > [A]>', 'true'],
  ['<[Apple] = [aPPLE]>', 'true'],
  ['<[1.0] = [1]>', 'true'],
  ['<[] = (0)>', 'false'],
  ['<((0) / (0)) = [nan]>', 'true'],
  ['<((1) / (0)) < [Infinity]>', 'false'],
  ['<<not <>> and <>>', 'false'],
  ['<<not <>> or <>>', 'true'],
  ['(join (1) <not <>>)', '1true'],
  ['(join (letter (2) of [cat]) (letter (0) of [cat]))', 'a'],
  ['(length of ((100) * (10)))', '4'],
  ['<[Banana] contains [NAN]?>', 'true'],
  ['([sin v] of (180))', '0'],
  ['([cos v] of (60))', '0.5'],
  ['([tan v] of (-270))', 'Infinity'],
  ['([atan v] of (1))', '45'],
  ['([sqrt v] of (-1))', 'NaN'],
  ['([10 ^ v] of (3))', '1000'],
  ['([ln v] of ([e ^ v] of (0)))', '0'],
  ['(([floor v] of (-1.5)) + ([ceiling v] of (1.5)))', '0'],
])('%s is %s', async (reporter, value) => {
  expect((await play(`say ${reporter}`, { frames: 1 })).said).toEqual([value]);
});

test('pick random gives whole numbers unless there is a decimal point, and takes its limits in any order', async () => {
  const { lists } = await play(`repeat (100)
    add (pick random (3) to (1)) to [whole v]
    add (pick random (1.0) to (3)) to [fractions v]
    end`);
  expect(new Set(lists.whole)).toEqual(new Set(['1', '2', '3']));
  expect(lists.fractions.filter((value) => value > 1 && value < 3 && value % 1 !== 0)).toHaveLength(100);
});

test('random numbers are drawn where Scratch draws them, which includes each bubble', async () => {
  const run = await play('say (pick random (1) to (1000))\nsay (pick random (1) to (1000))');
  expect(run.said).toEqual(['363', '400']);
});

test('the end of a timed bubble draws too, even if it was empty', async () => {
  const after = async (text) =>
    (await play(`say [${text}] for (0) seconds\nset [n v] to (pick random (1) to (1000000))`)).variables;
  expect(await after('')).toEqual(await after('hello'));
});

test('"and" draws for its second side even when the first is false', async () => {
  const after = async (first) => (await play(`${first}\nsay (pick random (1) to (1000000))`)).said;
  const draws = '<(pick random (1) to (2)) = (1)>';
  expect(await after(`set [x v] to <<> and ${draws}>`)).toEqual(await after(`set [x v] to ${draws}`));
});
