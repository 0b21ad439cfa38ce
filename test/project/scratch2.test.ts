import fc from 'fast-check';
import { expect, test } from 'vitest';
import { definitionOf } from '../../blocks/index.ts';
import { openProject } from '../../src/project/open.ts';
import { Refusal } from '../../src/project/refusal.ts';
import { saveProject } from '../../src/project/save.ts';
import { SUCCESSORS } from '../../src/project/scratch2/selectors.ts';
import { play } from '../support/play.ts';
import { oldFile, oldSprite, oldStage } from '../support/scratch2.ts';

const FLAG = ['whenGreenFlag'];

const GAME = oldStage(
  [
    oldSprite('Back', [[FLAG, ['append:toList:', 'back', 'order']]], { indexInLibrary: 2 }),
    { target: 'Stage', cmd: 'getVar:', param: 'score', mode: 3, sliderMin: 1, sliderMax: 9, x: 4, y: 6, visible: true },
    oldSprite(
      'Front',
      [
        [
          FLAG,
          ['append:toList:', 'front', 'order'],
          ['doRepeat', 3, [['changeVar:by:', 'score', ['*', 2, ['abs', -1]]]]],
          ['call', 'greet %s %b', ['costumeName'], false],
          ['penColor:', -65536],
          ['setGraphicEffect:to:', 'ghost', 50],
          ['say:', ['getAttribute:of:', 'score', '_stage_']],
          ['doForeverIf', ['=', 1, 1], [['stopScripts', 'this script']]],
        ],
        [
          ['procDef', 'greet %s %b', ['name', 'loud'], ['', false], true],
          ['say:', ['concatenate:with:', ['getParam', 'name', 'r'], ['getParam', 'loud', 'b']]],
        ],
      ],
      {
        indexInLibrary: 1,
        scratchX: 12,
        scale: 1.5,
        rotationStyle: 'leftRight',
        scriptComments: [[100, 10, 150, 100, true, 1, 'On the second block']],
      },
    ),
  ],
  { variables: [{ name: 'score', value: 1 }], lists: [{ listName: 'order', contents: [], visible: true }] },
);

test('a Scratch 2 project runs, and does the same after it is saved as Scratch 3', async () => {
  const { project, notices } = openProject(oldFile(GAME));
  const run = await play(project);
  expect([notices, run.said, run.lists.order]).toEqual([[], ['redfalse', '7'], ['front', 'back']]);
  expect(run.runtime.troupe.named('Front')).toMatchObject({
    x: 12,
    size: 150,
    rotationStyle: 'left-right',
    effects: { ghost: 50 },
    pen: { nib: { colour: 0xff0000 } },
  });
  expect((await play(openProject(saveProject(project)).project)).state).toEqual(run.state);
});

test('the order of the sprite list, monitors and comments come along', () => {
  const { sprites, stage, monitors } = openProject(oldFile(GAME)).project;
  expect(sprites.map(({ name }) => name)).toEqual(['Front', 'Back']);
  expect(monitors).toMatchObject([
    { id: stage.variables[0].id, mode: 'slider', sliderMax: 9, x: 4, visible: true, targetId: null },
    { id: stage.lists[0].id, mode: 'list', visible: true },
  ]);
  expect(sprites[0].comments).toMatchObject([
    { blockId: sprites[0].scripts[0].blocks[1].id, text: 'On the second block' },
  ]);
});

test('every selector has a block of today', () => {
  expect([...SUCCESSORS.values()].filter(({ opcode }) => !definitionOf(opcode))).toEqual([]);
});

test('blocks with no successor are named in one notice, and do nothing', async () => {
  const scripts = [[FLAG, ['motor on', 3], ['say:', 'on'], ['setVideoState', 'off']]];
  const { project, notices } = openProject(oldFile(oldStage([oldSprite('Main', scripts)])));
  expect([notices, (await play(project)).said]).toEqual([
    [expect.stringContaining('“motor on”, “setVideoState”')],
    ['on'],
  ]);
});

test('a bare NaN or Infinity is read, but not inside a text', () => {
  const variables = ['NaN', '-Infinity', '"a \\" NaN"'].map(
    (value, index) => `{"name": "v${index}", "value": ${value}}`,
  );
  const { stage } = openProject(oldFile(`{"objName": "Stage", "variables": [${variables}]}`)).project;
  expect(stage.variables.map(({ value }) => value)).toEqual(['NaN', '-Infinity', 'a " NaN']);
});

test('a damaged Scratch 1.4 file is refused', () => {
  expect(() => openProject(new TextEncoder().encode('ScratchV02 and then nothing'))).toThrow(Refusal);
});

test('with any one value in it replaced, a Scratch 2 project opens, saves and runs', async () => {
  const holders = (value) =>
    value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(holders)] : [];
  const property = fc.asyncProperty(fc.nat(), fc.jsonValue({ maxDepth: 2 }), async (pick, value) => {
    const json = JSON.parse(JSON.stringify(GAME));
    const places = holders(json).flatMap((holder) => Object.keys(holder).map((key) => [holder, key]));
    const [holder, key] = places[pick % places.length];
    holder[key] = value;
    const { project } = openProject(oldFile(json));
    expect((await play(openProject(saveProject(project)).project, { frames: 3 })).problems).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
