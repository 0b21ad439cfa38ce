import { expect, test } from 'vitest';
import { CATEGORIES } from '../../blocks/index.ts';
import { beyondScratch } from '../../blocks/portability.ts';
import { slotNames } from '../../src/notation/phrases.ts';
import { projectOf } from '../support/play.ts';

const definitions = CATEGORIES.flatMap(({ blocks }) => blocks);

test('each block is defined once, with a help sentence and a place in its label for each slot', () => {
  expect(new Set(definitions.map(({ opcode }) => opcode)).size).toBe(definitions.length);
  for (const definition of definitions) {
    expect(slotNames(definition), definition.opcode).toEqual(Object.keys(definition.inputs));
    expect(definition.help, definition.opcode).toMatch(/^[A-Z].*\.$/);
  }
});

test('what Scratch itself cannot run is listed', () => {
  expect(beyondScratch(projectOf('move (10) steps'))).toEqual([]);
  const project = projectOf('say (half)\n\ndefine half\nreturn ((stage width) / (2))');
  expect(beyondScratch({ ...project, stageSize: { width: 640, height: 80 } })).toEqual([
    expect.stringContaining('640 × 80'),
    expect.stringContaining('report a value'),
    expect.stringContaining('stage width'),
  ]);
});
