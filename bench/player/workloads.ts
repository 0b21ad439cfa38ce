import { svgCostume, textReader } from '../../projects/shared/parts.ts';
import { compose } from '../../src/notation/compose.ts';
import type { Project } from '../../src/project/model.ts';

const svg = (width: number, height: number, shapes: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${shapes}</svg>`;

const WALLS = Array.from(
  { length: 12 },
  (_, at) => `<rect x="${at * 40 + 18}" width="4" height="360" fill="#2040c0"/>`,
);
const BACKDROP = svgCostume('track', svg(480, 360, `<rect width="480" height="360" fill="#fff"/>${WALLS.join('')}`));
const COSTUME = svgCostume('square', svg(12, 12, '<rect width="12" height="12" fill="#e04030"/>'));

export const projectOf = (scripts: string): Project =>
  compose({
    stage: { costumes: [BACKDROP] },
    // A script may read a variable before the one that sets it has been read in.
    sprites: [
      { name: 'Main', costumes: [COSTUME], variables: { own: 0 }, scripts: `${declaring(scripts)}\n\n${scripts}` },
    ],
  });

const declaring = (scripts: string) =>
  [...new Set(scripts.match(/(?<=^\s*(set|change) )\[\w+ v\]/gm))].map((name) => `hide variable ${name}`).join('\n');

/** Each ends by saying "done" and a result. A name begins with what it is heavy on. */
export const WORKLOADS: ReadonlyMap<string, Project> = new Map(
  textReader(import.meta.url)('workloads.txt')
    .split(/^## /m)
    .slice(1)
    .map((part) => [part.slice(0, part.indexOf('\n')), projectOf(part.slice(part.indexOf('\n')))]),
);
