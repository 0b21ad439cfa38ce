import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

test('a variable keeps text as it is, and counts from 0 if it holds no number', async () => {
  const run = await play(
    'set [x v] to [007]\nsay (x)\nchange [x v] by (1)\nsay (x)\nset [x v] to [a]\nchange [x v] by (2)',
  );
  expect([run.said, run.variables.x]).toEqual([['007', '8'], '2']);
});

test('showing a variable or list makes its monitor, each in a place of its own', async () => {
  const { runtime } = await play('show variable [x v]\nshow list [l v]\nshow variable [y v]\nhide variable [x v]');
  expect(runtime.monitors.map(({ mode, visible }) => [mode, visible])).toEqual([
    ['default', false],
    ['list', true],
    ['default', true],
  ]);
  expect(new Set(runtime.monitors.map(({ x, y }) => `${x},${y}`)).size).toBe(3);
});

test.each([
  ['insert [x] at (1) of [l v]', 'xabc'],
  ['insert [x] at (4) of [l v]', 'abcx'],
  ['insert [x] at (5) of [l v]', 'abc'],
  ['insert [x] at [last] of [l v]', 'abcx'],
  ['delete (2.9) of [l v]', 'ac'],
  ['delete (0) of [l v]', 'abc'],
  ['delete [last] of [l v]', 'ab'],
  ['delete [all] of [l v]', ''],
  ['delete all of [l v]', ''],
  ['replace item (3) of [l v] with [x]', 'abx'],
  ['replace item (4) of [l v] with [x]', 'abc'],
  ['add (item (join [la] [st]) of [l v]) to [l v]', 'abcc'],
  ['add (item (9) of [l v]) to [l v]', 'a b c '],
  ['add (item # of [B] in [l v]) to [l v]', 'a b c 2'],
  ['add (length of [l v]) to [l v]', 'a b c 3'],
  ['add <[l v] contains [d]?> to [l v]', 'a b c false'],
])('%s', async (block, contents) => {
  const scripts = `when flag clicked\n${block}\nset [result v] to (l)`;
  const run = await play({ sprites: [{ name: 'Main', scripts, lists: { l: ['a', 'b', 'c'] } }] });
  expect(run.variables.result).toBe(contents);
});

test('a list stops growing at 200,000 items', async () => {
  const run = await play(`fill
    say (length of [l v])

    define fill // without screen refresh
    repeat (200005)
      add [x] to [l v]
    end`);
  expect(run.said).toEqual(['200000']);
});
