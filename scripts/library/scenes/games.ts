/** Grounds, walls and tracks are each of one flat colour, for `touching color`. */
import {
  bothSides,
  bush,
  cloud,
  cycle,
  disc,
  land,
  line,
  rect,
  repeat,
  ring,
  scene,
  shape,
  sky,
  tuft,
} from './shapes.ts';

const TRACK =
  'M120 62H370Q428 62 428 122V240Q428 300 366 300Q318 300 298 254Q282 218 244 218Q206 218 190 254Q170 300 118 300Q52 300 52 238V126Q52 62 120 62Z';

const ledge = (x: number, y: number, width: number, height: number) =>
  rect(x, y + 4, width, height, '#a8713d', 4) + rect(x, y, width, 10, '#3cb24a', 4);

/** The letters x and y, as strokes that need no font. */
const AXIS_NAMES = 'M460 160l10 12m0-12-10 12M252 8l5 10m5-10-8 17';

export const GAME_SCENES = {
  pitch: scene(
    repeat(10, (index) => rect(index * 48, 0, 48, 360, cycle(['#4cae4f', '#5aba5a'], index))),
    line('M24 20H456V340H24ZM240 20V340', '#fff', 3) + ring(240, 180, 46, '#fff', 3) + disc(240, 180, 4, '#fff'),
    bothSides(
      line(
        'M24 96H98V264H24M24 138H52V222H24M98 152a38 38 0 0 1 0 56M36 20a12 12 0 0 1-12 12M36 340a12 12 0 0 0-12-12',
        '#fff',
        3,
      ),
      disc(76, 180, 3, '#fff'),
    ),
    rect(5, 148, 18, 64, '#ec4040') + rect(457, 148, 18, 64, '#3d7bf5'),
  ),
  raceTrack: scene(
    rect(0, 0, 480, 360, '#6cc25a'),
    line(TRACK, '#fff', 72) + line(TRACK, '#ec4040', 72, '14 14') + line(TRACK, '#5b6078', 62),
    repeat(24, (index) =>
      rect(226 + (index % 3) * 7.75, 31 + Math.floor(index / 3) * 7.75, 7.75, 7.75, cycle(['#fff', '#24264a'], index)),
    ),
    shape('M270 140q10-24 50-20t44 34q0 30-34 28t-60-42Z', '#62c9e3'),
    bush(136, 160, 0.8, '#3f9d4b') +
      bush(186, 146, 0.6, '#3f9d4b') +
      bush(244, 330, 0.9, '#3f9d4b') +
      tuft(124, 220, '#3f9d4b') +
      tuft(360, 230, '#3f9d4b'),
  ),
  platforms: scene(
    sky('#86d0f7', '#e9f8ff'),
    cloud(90, 56) + cloud(270, 40, 0.6),
    land('M0 270Q70 170 160 262Q250 190 340 270Q420 200 480 250', '#c4e6ea'),
    rect(200, 336, 100, 24, '#ff6a2b'),
    ledge(-4, 312, 208, 50) + ledge(296, 312, 190, 50),
    ledge(70, 236, 90, 18) + ledge(206, 184, 84, 18) + ledge(330, 240, 70, 18) + ledge(346, 116, 120, 18),
    shape('M420 116V84a16 16 0 0 1 32 0V116Z', '#ffcb3d') + disc(445, 98, 2.5, '#8a5530'),
  ),
  grid: scene(
    rect(0, 0, 480, 360, '#fff'),
    repeat(23, (index) => rect(19.5 + index * 20, 0, 1, 360, index % 5 === 1 ? '#aab0d6' : '#e7e8f5')),
    repeat(17, (index) => rect(0, 19.5 + index * 20, 480, 1, index % 5 === 3 ? '#aab0d6' : '#e7e8f5')),
    line('M0 180H478m-8-5 8 5-8 5', '#ec4040', 2) +
      line('M240 360V2m-5 8 5-8 5 8', '#3d7bf5', 2) +
      line(AXIS_NAMES, '#24264a', 2),
  ),
};
