import { expect, test } from 'vitest';
import { LiveClock } from '../../src/engine/live.ts';
import { Replay } from '../../src/engine/replay.ts';
import { liveRules, SCRATCH_RULES } from '../../src/engine/rules.ts';
import { play, projectOf, runtimeOf } from '../support/play.ts';

const SETTINGS =
  '{"framerate":60,"runtimeOptions":{"maxClones":Infinity,"miscLimits":false,"fencing":false},"width":640,"height":400}';

function withSettings(scripts, settings = SETTINGS) {
  const project = projectOf(scripts);
  const text = `Configuration for TurboWarp\n${settings} // _twconfig_`;
  const comment = { id: 'c', blockId: null, x: 0, y: 0, width: 200, height: 200, minimized: false, text };
  return { ...project, stage: { ...project.stage, comments: [comment] } };
}

const UNRULY = withSettings(`
  go to x: (1000) y: (0)
  set size to (1) %
  fill

  define fill // without screen refresh
  repeat (400)
  create clone of (myself v)
  end
  repeat (200001)
  add [a] to [items v]
  end
  say (length of [items v])`);

test('a run keeps to Scratch’s rules', async () => {
  const { sprite, said } = await play(UNRULY, { frames: 1 });
  expect([sprite.x, sprite.size, sprite.clones, said]).toEqual([240, 25, 300, ['200000']]);
});

test('live play follows the comment until it is deleted, and saves Scratch’s stage size', async () => {
  const runtime = await runtimeOf(UNRULY);
  runtime.followSettings();
  const { sprites, said } = new Replay(runtime, {}).run(1).state();
  expect(sprites.Main).toMatchObject({ x: 1000, size: 1, clones: 400 });
  expect(said[0].text).toBe('200001');
  expect(runtime.scene.size).toEqual({ width: 640, height: 400 });
  const saved = runtime.capture();
  expect(saved.stageSize).toEqual({ width: 480, height: 360 });
  runtime.update(saved, { ...saved, stage: { ...saved.stage, comments: [] } });
  expect([runtime.rules, runtime.scene.size]).toEqual([SCRATCH_RULES, saved.stageSize]);
});

test('the live clock takes the comment’s frame rate', async () => {
  const runtime = await runtimeOf(withSettings('show'));
  runtime.followSettings();
  expect(new LiveClock(runtime, () => 0).tick().delay).toBeCloseTo(1000 / 60);
});

test('what cannot be read keeps Scratch’s value', () => {
  expect(liveRules(withSettings('show', '{oops'))).toBe(SCRATCH_RULES);
  expect(liveRules(withSettings('show', '{"width":-5,"framerate":"fast"}'))).toMatchObject({
    framesPerSecond: 30,
    stageSize: { width: 480 },
  });
});
