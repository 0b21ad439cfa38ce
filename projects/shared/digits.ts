import type { Costume } from '../../src/project/model.ts';
import { svgCostume } from './parts.ts';

/** Strokes in a box of 10 by 18. They are no text, so they need no font and look the same in Scratch. */
const STROKES = [
  'M5 0C1 0 0 4 0 9s1 9 5 9 5-4 5-9-1-9-5-9z',
  'M2 3.5 6.5 0v18',
  'M.5 4C1 -1.3 9.5 -1.3 9.5 4.5 9.5 9 2 13 0 18h10',
  'M.5 2.5C3 -1.5 9.3 -.3 9.3 4.3 9.3 7 7 8.5 4.5 8.5 8 8.5 10 10.5 10 13c0 5.5-7.5 6.5-10 2.5',
  'M7.5 18V0L0 12.5h10',
  'M9 0H1.7L1 7.7C4 5.5 10 6.5 10 12c0 6.5-7.5 7.5-10 3.7',
  'M8.5 .8C3 -1.7 0 3.5 0 11c0 9.3 10 9.3 10 1.3C10 5.7 1.5 5.3 0 11',
  'M0 0h10L3.5 18',
  'M5 8.3C-.7 8.3 -.7 0 5 0s5.7 8.3 0 8.3c-6.7 0-6.7 9.7 0 9.7s6.7-9.7 0-9.7z',
  'M1.5 17.2C7 19.7 10 14.5 10 7 10 -2.3 0 -2.3 0 5.7 0 12.3 8.5 12.7 10 7',
];

/** The costumes `digit 0` to `digit 9`, in a box of that size. */
export const digitCostumes = (colour: string, side: number): Costume[] =>
  STROKES.map((stroke, digit) => {
    const pen = `fill="none" stroke="${colour}" stroke-width="3" stroke-linecap="round" stroke-linejoin="round"`;
    const figure = `<path transform="scale(${side / 24}) translate(7 3)" d="${stroke}" ${pen}/>`;
    const box = `width="${side}" height="${side}" viewBox="0 0 ${side} ${side}"`;
    return svgCostume(`digit ${digit}`, `<svg xmlns="http://www.w3.org/2000/svg" ${box}>${figure}</svg>\n`);
  });
