import { readFileSync } from 'node:fs';
import { dataId } from '../../src/notation/compose.ts';
import { makeAsset } from '../../src/project/ids.ts';
import type { Costume, Monitor } from '../../src/project/model.ts';

/** Reads files next to a module. Git on Windows may have changed their line endings. */
export const textReader = (moduleUrl: string) => (path: string) =>
  readFileSync(new URL(path, moduleUrl), 'utf8').replaceAll('\r\n', '\n');

/** The centre is the middle of the picture unless it is given, from the top left. */
export function svgCostume(name: string, svg: string, centre?: readonly [x: number, y: number]): Costume {
  const half = (side: string) => Number(new RegExp(` ${side}="([\\d.]+)"`).exec(svg)?.[1]) / 2;
  const [rotationCenterX, rotationCenterY] = centre ?? [half('width'), half('height')];
  const asset = makeAsset(new TextEncoder().encode(svg), 'svg');
  return { name, asset, bitmapResolution: 1, rotationCenterX, rotationCenterY };
}

/** Shows a variable that is for all sprites. */
export const variableMonitor = (name: string, settings: Partial<Monitor>): Monitor => ({
  id: dataId('Stage', 'variable', name),
  opcode: 'data_variable',
  params: { VARIABLE: name },
  targetId: null,
  mode: 'default',
  visible: true,
  x: 5,
  y: 5,
  width: 0,
  height: 0,
  sliderMin: 0,
  sliderMax: 100,
  isDiscrete: true,
  ...settings,
});
