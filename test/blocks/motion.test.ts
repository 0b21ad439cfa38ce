import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

test('moving follows the direction, and directions wrap round', async () => {
  const run = await play(`
    point in direction (0)
    move (10) steps
    turn right (270) degrees
    say (direction)
    move (5) steps
    turn left (90) degrees
    say (join (x position) (join [,] (join (y position) (join [,] (direction)))))`);
  expect(run.said).toEqual(['-90', '-5,10,180']);
});

test('x and y can be set and changed', async () => {
  const run = await play('go to x: (1) y: (2)\nchange x by (10)\nchange y by (-20)\nsay (y position)\nset y to (7)');
  expect([run.said[0], run.sprite.x, run.sprite.y]).toEqual(['-18', 11, 7]);
});

test('a sprite is fenced, so that some of it stays on the stage', async () => {
  const { sprite } = await play('set x to (1000)\nset y to (-1000)');
  expect([sprite.x, sprite.y]).toEqual([240, -180]);
});

test('a glide takes its time and ends exactly at its goal', async () => {
  const source = 'glide (1) secs to x: (100) y: (-50)\nsay [there]';
  expect((await play(source, { frames: 16 })).sprite).toMatchObject({ x: 50, y: -25 });
  const run = await play(source, { frames: 40 });
  expect([run.timeline, run.sprite.x]).toEqual([['31:there'], 100]);
});

test('a sprite goes to, glides to and points at another sprite or the mouse', async () => {
  const scripts = `when flag clicked
    point towards (Goal v)
    say (direction)
    go to (Goal v)
    say (x position)
    glide (0.1) secs to (mouse-pointer v)
    go to (Nobody v)`;
  const sprites = [
    { name: 'Main', scripts },
    { name: 'Goal', x: -30, y: 30 },
  ];
  const run = await play({ sprites }, { events: [{ frame: 1, mouse: { x: 12, y: 34 } }] });
  expect(run.said).toEqual(['-45', '-30']);
  expect(run.sprite).toMatchObject({ x: 12, y: 34 });
});

test('a random position depends on the seed alone', async () => {
  const place = async (seed) => (await play('go to (random position v)', { seed })).sprite;
  expect(await place(5)).toEqual(await place(5));
  expect(await place(5)).not.toEqual(await place(6));
});

test('bouncing mirrors the direction and moves the sprite back in', async () => {
  const run = await play(`
    set rotation style [don't rotate v]
    point in direction (60)
    if on edge, bounce
    say (direction)
    set x to (238)
    if on edge, bounce`);
  expect(run.said).toEqual(['60']);
  expect(run.sprite.direction).toBeCloseTo(-60);
  expect(run.sprite.x).toBeCloseTo(230, -0.5);
});
