import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const click = (frame, x, y) => [
  { frame, mouse: { x, y, down: true } },
  { frame: frame + 2, mouse: { x, y, down: false } },
];

test('scripts start from the front sprite to the back, and the stage last', async () => {
  const scripts = (name) => `when flag clicked\nadd [${name}] to [order v]`;
  const sprites = ['back', 'front'].map((name) => ({ name, scripts: scripts(name) }));
  expect((await play({ stage: { scripts: scripts('stage') }, sprites })).lists.order).toEqual([
    'front',
    'back',
    'stage',
  ]);
});

test('a key starts its script, but not while that is still running', async () => {
  const events = [2, 3, 10].map((frame) => ({ frame, keyDown: 'a' }));
  const run = await play(
    'when [a v] key pressed\nsay [a] for (0.1) seconds\n\nwhen [any v] key pressed\nchange [n v] by (1)',
    { events },
  );
  expect([run.timeline, run.variables.n]).toEqual([['2:a', '10:a'], '3']);
});

test('a click goes to the sprite under the mouse, or else to the stage', async () => {
  const run = await play(
    {
      stage: { scripts: 'when stage clicked\nadd [stage] to [clicks v]' },
      sprites: [{ name: 'Main', scripts: 'when this sprite clicked\nadd [sprite] to [clicks v]' }],
    },
    { events: [...click(2, 0, 0), ...click(6, 100, 0)] },
  );
  expect(run.lists.clicks).toEqual(['sprite', 'stage']);
});

test('a draggable sprite is clicked when the button comes up', async () => {
  const source = 'set drag mode [draggable v]\n\nwhen this sprite clicked\nsay [hi]';
  expect((await play(source, { events: click(2, 0, 0) })).timeline).toEqual(['4:hi']);
});

test('a message starts a running script over, whatever its capitals', async () => {
  const run = await play(`
    broadcast (go v)
    wait (0.1) seconds
    broadcast (join [G] [O]) and wait
    say [after]

    when I receive [go v]
    say [begun]
    wait (0.2) seconds
    say [ended]`);
  expect(run.said).toEqual(['begun', 'begun', 'ended', 'after']);
});

test('a watching hat fires once each time its test turns true', async () => {
  const run = await play('when [timer v] > (0.3)\nsay [ring]\nreset timer');
  expect(run.timeline).toEqual(['11:ring', '22:ring']);
});
