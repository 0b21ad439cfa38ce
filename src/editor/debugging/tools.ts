export { Bar } from './bar.tsx';
export { markBlocks } from './block-marks.ts';
export { Details } from './details.tsx';
export { StageMarks } from './stage-marks.tsx';
