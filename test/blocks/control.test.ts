import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

test('threads take turns at the end of each loop turn', async () => {
  const loop = (word) => `when flag clicked\nrepeat (2.4)\nadd [${word}] to [log v]\nend`;
  expect((await play(`${loop('a')}\n\n${loop('b')}`)).lists.log).toEqual(['a', 'b', 'a', 'b']);
});

test('if, else, repeat until and wait until follow their conditions', async () => {
  const run = await play(`
    set [n v] to (0)
    repeat until <(n) = (3)>
      change [n v] by (1)
      if <(n) = (2)> then
        say [two]
      else
        say (n)
      end
    end
    wait until <(timer) > (0.5)>
    if <> then
      say [never]
    end
    say [late]`);
  expect(run.timeline).toEqual(['1:1', '2:two', '3:3', '16:late']);
});

test('the loops from outside the palette run', async () => {
  const run = await play(`
    for each [i v] in (3) {
      add (i) to [log v]
    }
    while <(i) > (1)> {
      change [i v] by (-1)
      increment counter
    }
    add (counter) to [log v]`);
  expect(run.lists.log).toEqual(['1', '2', '3', '2']);
});

test.each([
  ['all', []],
  ['this script', ['other']],
  ['other scripts in sprite', ['same']],
])('stop %s', async (option, said) => {
  const run = await play(`
    when flag clicked
    wait (0.2) seconds
    say [other]

    when flag clicked
    if <not <>> then
      stop [${option} v]
    end
    say [same]`);
  expect(run.said).toEqual(said);
});

test('a clone has its own copy of local variables, stands behind its parent, and can delete itself', async () => {
  const scripts = `when flag clicked
    repeat (3)
      change [id v] by (1)
      create clone of (myself v)
    end

    when I start as a clone
    wait (0.2) seconds
    say (id)
    if <(id) = (2)> then
      delete this clone
    end`;
  const run = await play({ sprites: [{ name: 'Main', scripts, variables: { id: 0 } }] });
  expect([run.said, run.sprite.clones]).toEqual([['1', '2', '3'], 2]);
  expect(run.runtime.layers.map(({ isClone }) => isClone)).toEqual([false, true, true, false]);
});

test('there are at most 300 clones, and stopping removes them', async () => {
  const run = await play('hide\nforever\ncreate clone of (myself v)\nend');
  expect(run.sprite.clones).toBe(300);
  run.runtime.stopAll();
  expect(run.runtime.layers).toHaveLength(2);
});
