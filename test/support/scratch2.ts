import { zip } from '../../src/project/archive.ts';
import { box } from './play.ts';

const costume = { costumeName: 'red', baseLayerID: 1, baseLayerMD5: 'x.svg', rotationCenterX: 10, rotationCenterY: 10 };

export const oldSprite = (objName, scripts, rest = {}) => ({
  objName,
  scripts: scripts.map((blocks, index) => [10, 100 * index, blocks]),
  costumes: [costume],
  ...rest,
});

export const oldStage = (children, rest = {}) => ({ objName: 'Stage', costumes: [costume], children, ...rest });

/** A `.sb2`, or with `sprite.json` a `.sprite2`. */
export const oldFile = (json, name = 'project.json') =>
  zip(
    new Map([
      [name, new TextEncoder().encode(typeof json === 'string' ? json : JSON.stringify(json))],
      ['1.svg', box('red', '#ff0000').asset.bytes],
    ]),
  );
