import { SCRATCH_STAGE, type StageSize } from './model.ts';

export const MIN_STAGE_SIDE = 40;
export const MAX_STAGE_SIDE = 2400;

export const isStageSide = (side: number): boolean =>
  Number.isInteger(side) && side >= MIN_STAGE_SIDE && side <= MAX_STAGE_SIDE;

export const isScratchSize = ({ width, height }: StageSize): boolean =>
  width === SCRATCH_STAGE.width && height === SCRATCH_STAGE.height;
