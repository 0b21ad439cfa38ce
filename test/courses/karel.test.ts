import { expect, test } from 'vitest';
import { drawnCases } from '../../projects/shared/drawn-worlds.ts';
import { complaintsAbout, karelWith, scripts } from './answers.ts';

const complaints = (step, line) => complaintsAbout(`karel-${step}`, karelWith(`karel-${step}`, scripts(line)));

const RIGHT = 'turn left; turn left; turn left';
const DEFINE_RIGHT = `define turn right; ${RIGHT}`;
const PILE = 'repeat until <not <next to a beeper>>; pick beeper; end';
const PICK_IF = 'if <next to a beeper> then; pick beeper; end';
const hurdles = (jump) =>
  `repeat until <next to a beeper>; if <front is blocked> then; ${jump}; else; move; end; end | ${DEFINE_RIGHT}`;

test.each([
  [3, 'the long way round', 'move; move; move; move; turn left; move; move; turn left; move; move; move; pick beeper'],
  [
    4,
    'another name, and a block for a side',
    `side; side; side; move; clockwise; move; pick beeper | define side; move; move; clockwise | define clockwise; ${RIGHT}`,
  ],
  [6, 'loops for the turns', 'repeat (5); turn left; move; repeat (3); turn left; end; move; pick beeper; end'],
  [7, 'the other question', 'repeat until <not <front is clear>>; move; end; put beeper'],
  [8, 'a last look after the loop', `repeat until <front is blocked>; ${PICK_IF}; move; end; ${PICK_IF}`],
  [9, 'the last pile after the loop', `repeat until <front is blocked>; ${PILE}; move; end; ${PILE}`],
  [
    10,
    'a hand on the wall',
    `repeat until <next to a beeper>; if <right is clear> then; turn right; move; else;
      if <front is clear> then; move; else; turn left; end; end; end | ${DEFINE_RIGHT}`,
  ],
  [
    11,
    'the left hand',
    `forever; if <next to a beeper> then; pick beeper; turn off; end;
      turn left; repeat until <front is clear>; turn right; end; move; end | ${DEFINE_RIGHT}`,
  ],
])('step %i passes with %s', async (step, _, answer) => {
  expect(await complaints(step, answer)).toEqual([]);
});

test.each([
  [1, 'should end at avenue 4', 'move; move; move; move'],
  [2, 'none on this corner', 'move; pick beeper'],
  [3, 'wall', 'move; turn left; move'],
  [
    4,
    'at most 19',
    `move; move; ${RIGHT}; move; move; ${RIGHT}; move; move; ${RIGHT}; move; ${RIGHT}; move; pick beeper`,
  ],
  [5, 'beepers should lie', 'repeat (8); move; put beeper; end'],
  [5, 'palette does not offer', 'repeat until <front is blocked>; put beeper; move; end'],
  [7, 'wall', 'repeat (6); move; end; put beeper'],
  [8, 'beepers should lie', `repeat until <front is blocked>; ${PICK_IF}; move; end`],
  [9, 'beepers should lie', `repeat until <front is blocked>; move; ${PILE}; end`],
  [10, 'wall', hurdles('turn left; move; turn right; move; turn right; move; turn left')],
  [
    11,
    'loop that never ends',
    'repeat until <next to a beeper>; if <front is clear> then; move; else; turn left; end; end; pick beeper',
  ],
])('step %i tells a wrong answer “%s”', async (step, sentence, answer) => {
  expect(await complaints(step, answer)).toContainEqual(expect.stringContaining(sentence));
});

test('a drawing gives a world and its goal', () => {
  const drawing = [
    'Two rooms, bag 3, secret',
    '+--+--+    +--+--+',
    '|    2|    |   ^1|',
    '+--+  +    +--+  +',
    '|> |  |    |  |  |',
    '+--+--+    +--+--+',
  ];
  expect(drawnCases(drawing.join('\n'))).toMatchObject([
    {
      name: 'Two rooms',
      secret: true,
      world: {
        avenues: 2,
        streets: 2,
        robot: { avenue: 1, street: 1, facing: 'east', bag: 3 },
        beepers: [{ avenue: 2, street: 2, count: 2 }],
        walls: [
          { avenue: 1, street: 1, side: 'east' },
          { avenue: 1, street: 1, side: 'north' },
        ],
      },
      goal: { robot: { avenue: 2, street: 2, facing: 'north' }, beepers: [{ avenue: 2, street: 2, count: 1 }] },
    },
  ]);
});
