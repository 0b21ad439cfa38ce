import { expect, test } from 'vitest';
import { makeAsset } from '../../src/project/ids.ts';
import { play } from '../support/play.ts';

const sounds = [{ name: 'pop', asset: makeAsset(new Uint8Array(4), 'wav'), rate: 1000, sampleCount: 500 }];
const withSound = (scripts) => ({ sprites: [{ name: 'Main', scripts: `when flag clicked\n${scripts}`, sounds }] });

test('a sound lasts as long as the project says', async () => {
  const run = await play(withSound('start sound (pop v)\nsay [started]\nplay sound (pop v) until done\nsay [over]'));
  expect(run.timeline).toEqual(['1:started', '16:over']);
});

test('stopping all sounds frees the script that waits for one', async () => {
  const run = await play(withSound('play sound (pop v) until done\nsay [over]\n\nwhen flag clicked\nstop all sounds'));
  expect(run.timeline).toEqual(['2:over']);
});

test('a sound that does not exist takes no time', async () => {
  expect((await play(withSound('play sound (bang v) until done\nsay [over]'))).timeline).toEqual(['1:over']);
});

test('volume and effects are limited, and each change takes a frame', async () => {
  const blocks = `set volume to (150) %
    change volume by (-30)
    set [pitch v] effect to (1000)
    change [pan left/right v] effect by (-20)
    say (volume)`;
  const run = await play(withSound(blocks));
  expect([run.timeline, run.runtime.layers[1].soundEffects]).toEqual([['5:70'], { pitch: 360, pan: -20 }]);
  const cleared = await play(withSound(`${blocks}\nclear sound effects`));
  expect(cleared.runtime.layers[1].soundEffects).toEqual({ pitch: 0, pan: 0 });
});
