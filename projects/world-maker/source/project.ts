import { hex } from '../../../src/engine/colour.ts';
import { WALL } from '../../../src/karel/colours.ts';
import { gridPicture, posts, svg } from '../../../src/karel/drawing.ts';
import { STANDARD_SIZE } from '../../../src/karel/geometry.ts';
import { compose } from '../../../src/notation/compose.ts';
import type { Project } from '../../../src/project/model.ts';
import { pileCostumes } from '../../karel/source/costumes.ts';
import { svgCostume, textReader } from '../../shared/parts.ts';
import type { Starter } from '../../shared/starter.ts';

const read = textReader(import.meta.url);

const LARGEST_PILE = 5;
/** The middle of the strip above the grid. */
const BAR_Y = 152;

const words = (y: number, size: number, colour: string, text: string) =>
  `<text x="2" y="${y}" font-family="Sans Serif" font-size="${size}" fill="${colour}">${text}</text>`;

const hint = (name: string, title: string, detail: string) =>
  svgCostume(name, svg(320, 44, words(18, 17, '#1c2547', title) + words(37, 13, '#44517a', detail)));

const button = (name: string, fill: string, ink: string, path: string) =>
  svgCostume(
    name,
    svg(
      40,
      40,
      `<circle cx="20" cy="20" r="18" fill="${fill}" stroke="${ink}" stroke-width="2"/>\n<path d="${path}" fill="none" stroke="${ink}" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round"/>`,
    ),
  );

const build = (): Project =>
  compose({
    stage: {
      costumes: [svgCostume('grid', gridPicture(STANDARD_SIZE, posts(STANDARD_SIZE)))],
      variables: { step: 'not started', 'from-x': '', 'from-y': '', 'to-x': '', 'to-y': '' },
      scripts: read('stage.txt'),
    },
    sprites: [
      {
        name: 'Wall',
        visible: false,
        costumes: [svgCostume('square', svg(14, 14, `<rect width="14" height="14" fill="${hex(WALL)}"/>`))],
        variables: { n: 0 },
        lists: { walls: [] },
        scripts: read('wall.txt'),
      },
      { name: 'Beeper', visible: false, costumes: pileCostumes(LARGEST_PILE), scripts: read('beeper.txt') },
      {
        name: 'Hint',
        x: -44,
        y: BAR_Y,
        costumes: [
          hint('start', 'Make a world for Karel', 'Click the green flag to begin.'),
          hint('walls', '1. Walls', 'Click two dots to join them. Finished? Click the X.'),
          hint('beepers', '2. Beepers', 'Click where two lines cross. Finished? Click the X.'),
          hint('done', 'Your world is ready!', 'Click “Use with Karel”, or save the picture.'),
        ],
        scripts: read('hint.txt'),
      },
      {
        name: 'Undo',
        x: 138,
        y: BAR_Y,
        visible: false,
        costumes: [button('arrow', '#ffffff', '#44517a', 'M16 11l-5 5l5 5M11 16h11a6 6 0 0 1 0 12h-4')],
        scripts: read('undo.txt'),
      },
      {
        name: 'X',
        x: 184,
        y: BAR_Y,
        visible: false,
        costumes: [button('cross', '#fff1ea', '#c2410c', 'M13.5 13.5l13 13M26.5 13.5l-13 13')],
        scripts: read('x.txt'),
      },
    ],
  });

type Spot = readonly [x: number, y: number];

/** A click every few frames, which leaves time for a question and its answer. */
export const clicks = (spots: readonly Spot[]) =>
  spots.flatMap(([x, y], index) => [
    { frame: 3 + index * 6, mouse: { x, y, down: true } },
    { frame: 4 + index * 6, mouse: { x, y, down: false } },
  ]);

export const X_BUTTON: Spot = [184, BAR_Y];
export const UNDO_BUTTON: Spot = [138, BAR_Y];

// biome-ignore format: a wall, or a row of piles, to a line
const DEMONSTRATION: readonly Spot[] = [
  [-120, -160], [-120, 40],
  [-120, 40], [0, 40],
  [-40, -80], [120, -80],
  [120, -80], [120, 120],
  X_BUTTON,
  [-60, -20], [60, 60], [180, -140],
];

export const WORLD_MAKER: Starter = {
  id: 'world-maker',
  group: 'karel',
  title: 'World maker',
  description: 'Draw walls, drop beepers, and let Karel loose in your world.',
  build,
  folder: 'world-maker',
  picture: { frames: 80, events: clicks(DEMONSTRATION), answers: ['', '3', '5'] },
};
