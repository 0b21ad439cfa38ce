import { makeAsset, newId } from './ids.ts';
import { type Costume, type Project, SCRATCH_STAGE, STAGE_ID, type Target } from './model.ts';

const EMPTY_SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2" viewBox="0 0 2 2"/>';

export const blankCostume = (name: string): Costume => ({
  name,
  asset: makeAsset(new TextEncoder().encode(EMPTY_SVG), 'svg'),
  bitmapResolution: 1,
  rotationCenterX: 1,
  rotationCenterY: 1,
});

/** A sprite in the middle of the stage with an empty costume, but for what `settings` says. */
export const blankTarget = (name: string, settings: Partial<Target> = {}): Target => ({
  id: newId(),
  name,
  isStage: false,
  layerOrder: 1,
  x: 0,
  y: 0,
  direction: 90,
  size: 100,
  visible: true,
  draggable: false,
  rotationStyle: 'all around',
  currentCostume: 0,
  volume: 100,
  variables: [],
  lists: [],
  scripts: [],
  comments: [],
  costumes: [blankCostume('costume1')],
  sounds: [],
  ...settings,
});

/** A white stage with no sprites. */
export const blankProject = (): Project => ({
  stage: blankTarget('Stage', { id: STAGE_ID, isStage: true, layerOrder: 0, costumes: [blankCostume('backdrop1')] }),
  sprites: [],
  messages: [],
  monitors: [],
  stageSize: SCRATCH_STAGE,
});
