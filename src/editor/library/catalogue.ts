import { defineMessages } from '../../i18n/messages.ts';
import { makeAsset } from '../../project/ids.ts';
import type { Costume, Sound, StageSize } from '../../project/model.ts';
import { synthesise, tune } from './sounds.ts';

const text = defineMessages('library', {
  twinkle: 'Twinkle',
  owl: 'Owl',
  fish: 'Fish',
  rocket: 'Rocket',
  ghost: 'Ghost',
  ladybird: 'Ladybird',
  apple: 'Apple',
  coin: 'Coin',
  heart: 'Heart',
  basket: 'Basket',
  cloud: 'Cloud',
  ball: 'Ball',
  square: 'Square',
  triangle: 'Triangle',
  paddle: 'Paddle',
  line: 'Line',
  red: 'red',
  yellow: 'yellow',
  green: 'green',
  blue: 'blue',
  night: 'Night sky',
  meadow: 'Meadow',
  sea: 'Under the sea',
  space: 'Space',
  maze: 'Maze',
  white: 'White',
  black: 'Black',
  chime: 'Chime',
  pop: 'Pop',
  jump: 'Jump',
  zap: 'Zap',
  win: 'Win',
  lose: 'Lose',
});

export interface Look {
  readonly name: string;
  readonly costumes: readonly [Costume, ...Costume[]];
}

const ART = import.meta.glob<string>('./art/*.svg', { query: '?raw', import: 'default', eager: true });

function art(file: string): string {
  const source = ART[`./art/${file}.svg`];
  if (source === undefined) throw new Error(`The library has no picture called ${file}.`);
  return source;
}

const svg = (width: number, height: number, content: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${content}</svg>`;

function costume(name: string, source: string): Costume {
  const [, width, height] = /width="(\d+)" height="(\d+)"/.exec(source) ?? [];
  const asset = makeAsset(new TextEncoder().encode(source), 'svg');
  return { name, asset, bitmapResolution: 1, rotationCenterX: Number(width) / 2, rotationCenterY: Number(height) / 2 };
}

type Key = Parameters<typeof text>[0];

const single = (key: Key, source = art(key)): Look => ({ name: text(key), costumes: [costume(text(key), source)] });

const animated = (key: Key): Look => ({
  name: text(key),
  costumes: [costume(`${text(key)}-a`, art(`${key}-a`)), costume(`${text(key)}-b`, art(`${key}-b`))],
});

const PAINTS = { red: '#ec4040', yellow: '#ffcb3d', green: '#3cb24a', blue: '#3d7bf5' };
const PAINT_NAMES = ['red', 'yellow', 'green', 'blue'] as const;

/** One flat colour to a costume, which suits `touching color`. */
function shape(key: Key, first: keyof typeof PAINTS, width: number, height: number, element: string): Look {
  const painted = (paint: keyof typeof PAINTS) =>
    costume(text(paint), svg(width, height, `<${element} fill="${PAINTS[paint]}"/>`));
  return {
    name: text(key),
    costumes: [painted(first), ...PAINT_NAMES.filter((paint) => paint !== first).map(painted)],
  };
}

export const defaultLook = (): Look => animated('twinkle');

export const spriteLooks = (): Look[] => [
  ...(['twinkle', 'owl', 'fish', 'rocket', 'ghost', 'ladybird'] as const).map(animated),
  ...(['apple', 'coin', 'heart', 'basket', 'cloud'] as const).map((key) => single(key)),
  shape('ball', 'yellow', 40, 40, 'circle cx="20" cy="20" r="20"'),
  shape('square', 'green', 50, 50, 'rect width="50" height="50"'),
  shape('triangle', 'red', 50, 50, 'path d="M0 0 50 25 0 50Z"'),
  shape('paddle', 'blue', 100, 18, 'rect width="100" height="18" rx="9"'),
  shape('line', 'red', 480, 10, 'rect width="480" height="10"'),
];

const plain = (key: Key, fill: string, { width, height }: StageSize) =>
  single(key, svg(width, height, `<rect width="${width}" height="${height}" fill="${fill}"/>`));

export const whiteBackdrop = (stage: StageSize): Look => plain('white', '#fff', stage);

/** Each covers a stage of any shape: a scene is cropped, and the maze, which needs all its walls, is stretched. */
export function backdropLooks(stage: StageSize): Look[] {
  const scenes = (['night', 'meadow', 'sea', 'space', 'maze'] as const).map((key) => {
    const fit = `preserveAspectRatio="${key === 'maze' ? 'none' : 'xMidYMid slice'}"`;
    const scene = art(key).replace(
      /width="\d+" height="\d+"/,
      `width="${stage.width}" height="${stage.height}" ${fit}`,
    );
    return single(key, svg(stage.width, stage.height, scene));
  });
  return [...scenes, whiteBackdrop(stage), plain('black', '#000', stage)];
}

export const defaultSound = (): Sound => synthesise(text('chime'), tune([1047, 1319, 1568], 0.09, 0.5));

export const popSound = (): Sound => synthesise(text('pop'), [{ start: 0, length: 0.08, from: 350, to: 1100 }]);

export const librarySounds = (): Sound[] => [
  defaultSound(),
  popSound(),
  synthesise(text('coin'), tune([1175, 1760], 0.07, 0.3)),
  synthesise(text('jump'), [{ start: 0, length: 0.3, from: 200, to: 900 }]),
  synthesise(text('zap'), [{ start: 0, length: 0.25, from: 2200, to: 150 }]),
  synthesise(text('win'), tune([523, 659, 784, 1047, 784, 1047], 0.13, 0.45)),
  synthesise(text('lose'), tune([392, 370, 349, 262], 0.25, 0.55)),
];
