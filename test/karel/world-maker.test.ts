import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { clicks, UNDO_BUTTON, WORLD_MAKER, X_BUTTON } from '../../projects/world-maker/source/project.ts';
import { withPicture } from '../../src/karel/framework.ts';
import { isWorldMaker } from '../../src/karel/names.ts';
import { currentWorld, startingWorld } from '../../src/karel/survey.ts';
import { play } from '../support/play.ts';
import { FAULTS } from './grid-model.ts';
import { fastProject, finish } from './support.ts';

const MAKER = WORLD_MAKER.build();

const make = (spots, answers = []) => play(MAKER, { events: clicks(spots), answers, frames: spots.length * 6 + 10 });
const worldAfter = async (spots, answers) => currentWorld((await make(spots, answers)).runtime);

const east = (avenue, street) => ({ avenue, street, side: 'east' });
const north = (avenue, street) => ({ avenue, street, side: 'north' });

test('it starts on an empty grid with its axes', async () => {
  expect(isWorldMaker(MAKER)).toBe(true);
  expect(await worldAfter([])).toMatchObject({ avenues: 10, streets: 7, walls: [], beepers: [] });
});

test('two rough clicks make a straight wall between the streets and avenues', async () => {
  const { walls } = await worldAfter([
    [-113, -171],
    [-85, -72],
    [235, 6],
    [125, -11],
  ]);
  expect(walls).toEqual([east(2, 1), east(2, 2), north(9, 4), north(10, 4)]);
});

test('a first click and a whole wall can be taken back', async () => {
  const first = [
    [0, 0],
    [0, 40],
  ];
  const { walls } = await worldAfter([
    [80, 0],
    [80, 0],
    ...first,
    [40, 0],
    [40, 40],
    UNDO_BUTTON,
    [80, 80],
    UNDO_BUTTON,
  ]);
  expect(walls).toEqual([east(5, 5)]);
});

test('no answer means 1, 0 takes a pile away, and more than 5 or a word is asked again', async () => {
  const corners = [-180, -140, -100, -100, -60].map((x) => [x + 7, -147]);
  const { beepers } = await worldAfter([X_BUTTON, ...corners], ['', '5', '2', '0', '6', 'many', '3']);
  expect(beepers.map(({ avenue, count }) => [avenue, count])).toEqual([
    [1, 1],
    [2, 5],
    [4, 3],
  ]);
});

test('the second X ends it, even while a question is open', async () => {
  const { runtime, variables } = await make([X_BUTTON, [20, 20], X_BUTTON, [60, 60]]);
  expect([variables.step, runtime.speech.question, currentWorld(runtime).beepers]).toEqual(['done', undefined, []]);
});

test('its picture is a world whose walls and beepers Karel obeys', async () => {
  const spots = [[-40, -160], [-40, -120], X_BUTTON, [-140, -140], [-100, -140], [-60, -140], X_BUTTON];
  const { runtime } = await make(spots, ['', '4', '5']);
  const png = encode(runtime.scene.picture([runtime.stage]));
  const program = 'forever\nmove\nsay (beepers here)\nrepeat until <not next to a beeper>\npick beeper\nend\nend';
  const run = await finish(withPicture(fastProject({ avenues: 20, streets: 20 }, program), png));
  expect(run.said).toEqual(['1', '4', '5', FAULTS.wall]);
  expect(run.world.beepers).toEqual([]);
  expect(startingWorld(run.runtime)).toEqual(currentWorld(runtime));
});
