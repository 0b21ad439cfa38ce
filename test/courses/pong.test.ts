import { expect, test } from 'vitest';
import { complaintsAbout, gameWith, scripts } from './answers.ts';

/** The first step is the paddle's, and the others are the ball's. */
function complaints(step, line) {
  const id = `pong-${step}`;
  return complaintsAbout(id, gameWith(id, { [step === 1 ? 'Paddle' : 'Ball']: scripts(line) }, { dx: 0, dy: 0 }));
}

const UP = 'when [up arrow v] key pressed; change y by (15)';
const DOWN = 'when [down arrow v] key pressed; change y by (-15)';
const BOUNDS = `forever; if <(y position) > (135)> then; set y to (135); end;
  if <(y position) < (-135)> then; set y to (-135); end; end`;

const SERVE = 'go to x: (0) y: (0); point in direction (-60)';
const FLY = 'move (10) steps; if on edge, bounce';
const TOUCHING = '<<touching (Paddle v)?> or <touching (Computer v)?>>';
const TURN = `if ${TOUCHING} then; point in direction ((0) - (direction)); end`;
const TURN_AND_LEAVE = TURN.replace('; end', `; repeat until <not ${TOUCHING}>; ${FLY}; end; end`);
const RESET = 'set [my score v] to (0); set [computer score v] to (0)';
const points = (right, left, then) => `if <(x position) > (225)> then; change [${right} v] by (1); ${then}; end;
  if <(x position) < (-225)> then; change [${left} v] by (1); ${then}; end`;
const match = (start, scoring) => `${start}; ${SERVE}; forever; ${FLY}; ${TURN_AND_LEAVE}; ${scoring}; end`;

// A ball that has two speeds, and never looks at its direction.
const SPEEDS = 'go to x: (0) y: (0); set [dx v] to (6); set [dy v] to (4)';
const DRIFT = `change x by (dx); change y by (dy);
  if <([abs v] of (y position)) > (170)> then; set [dy v] to ((0) - (dy)); end;
  if <([abs v] of (x position)) > (230)> then; set [dx v] to ((0) - (dx)); end`;
const HITS = `if <touching (Paddle v)?> then; set [dx v] to (6); end;
  if <touching (Computer v)?> then; set [dx v] to (-6); end`;

test.each([
  [1, 'key hats', `${UP} | ${DOWN} | ${BOUNDS}`],
  [1, 'a bounce', `${UP}; if on edge, bounce | ${DOWN}; if on edge, bounce`],
  [2, 'two speeds', `${SPEEDS}; forever; ${DRIFT}; end`],
  [
    2,
    'a late, random serve',
    `go to x: (0) y: (0); wait (2) seconds; point in direction (pick random (20) to (70)); forever; ${FLY}; end`,
  ],
  [3, 'two speeds', `${SPEEDS}; forever; ${DRIFT}; ${HITS}; end`],
  [3, 'a turn, and steps out of the paddle', `${SERVE}; forever; ${FLY}; ${TURN_AND_LEAVE}; end`],
  [
    4,
    'two speeds',
    `${RESET}; ${SPEEDS}; forever; ${DRIFT}; ${HITS}; ${points('my score', 'computer score', SPEEDS)}; end`,
  ],
  [4, 'a glide to the middle', match(RESET, points('my score', 'computer score', 'glide (1) secs to x: (0) y: (0)'))],
])('step %i passes with %s', async (step, _, answer) => {
  expect(await complaints(step, answer)).toEqual([]);
});

test.each([
  [1, 'leaves the court', `${UP} | ${DOWN}`],
  [1, 'takes a minus number', `${UP} | ${DOWN.replace('-15', '15')} | ${BOUNDS}`],
  [2, 'at a slant', `go to x: (0) y: (0); forever; ${FLY}; end`],
  [2, 'in the middle', `point in direction (50); forever; ${FLY}; end`],
  [2, 'bounce off the top', `${SERVE}; forever; move (10) steps; end`],
  [2, 'that fast', `${SERVE}; forever; ${FLY.replace('10', '30')}; end`],
  [3, 'stuck at a paddle', `${SERVE}; forever; ${FLY.replace('10', '6')}; ${TURN}; end`],
  [3, 'through the blue paddle', `${SPEEDS}; forever; ${DRIFT}; ${HITS.replace('-6', '6')}; end`],
  [3, 'only when it touches one', `${SPEEDS}; forever; ${DRIFT.replace('230', '185')}; end`],
  [4, '“my score” should go up', match(RESET, points('computer score', 'my score', SERVE))],
  [4, 'start in the middle again', match(RESET, points('my score', 'computer score', 'say [Point!]'))],
  [4, 'Set both to 0', match('set [my score v] to (0)', points('my score', 'computer score', SERVE))],
])('step %i tells a wrong answer “%s”', async (step, sentence, answer) => {
  expect(await complaints(step, answer)).toContainEqual(expect.stringContaining(sentence));
});
