import { Random } from '../../../src/engine/random.ts';
import type { Costume } from '../../../src/project/model.ts';
import { svgCostume } from '../../shared/parts.ts';

interface Light {
  readonly sky: readonly [top: string, horizon: string];
  readonly hills: string;
  readonly trees: string;
  readonly ground: string;
  readonly stars: number;
}

const NIGHT: Light = { sky: ['#0d1440', '#34489a'], hills: '#22337a', trees: '#142457', ground: '#1d4a55', stars: 70 };
const DAWN: Light = { sky: ['#3a4aa8', '#ffc79a'], hills: '#7d78b8', trees: '#3d5a8a', ground: '#3f8a6a', stars: 14 };

const TALE = [
  'There was once a girl who had nothing but',
  'her clothes and one piece of bread.',
  'She gave it all to people who had even less.',
  'That night the stars fell from the sky,',
  'and each one turned into a golden thaler.',
];

/** Beside text they would read as full stops, so there they keep to the sides. */
function stars(count: number, besideText: boolean): string[] {
  const random = new Random(7);
  return Array.from({ length: count }, () => {
    const [x = 0, y = 0, size = 0] = [480, 250, 8].map((most) => Math.floor(random.next() * most));
    if (besideText && Math.abs(x - 240) < 190) return [];
    return `<circle cx="${x}" cy="${y}" r="${(6 + size) / 10}" fill="#dfe6ff" opacity="0.7"/>`;
  }).flat();
}

const fir = (x: number, height: number, colour: string) =>
  `<path transform="translate(${x} 346) scale(${height / 100})" fill="${colour}" d="M0-100 17-66H9l17 30H15L34 0h-68l19-36h-11l17-30h-8z"/>`;

const FIRS = [
  [14, 130],
  [52, 96],
  [92, 64],
  [150, 44],
  [338, 48],
  [392, 72],
  [432, 108],
  [470, 140],
] as const;

const line = (text: string, y: number, size: number, colour: string) =>
  `<text transform="translate(240 ${y})" font-family="Handwriting" font-size="${size}" fill="${colour}" text-anchor="middle">${text}</text>`;

function backdrop(name: string, light: Light, lines: readonly string[] = []): Costume {
  const [top, horizon] = light.sky;
  const parts = [
    `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${horizon}"/></linearGradient>`,
    '<rect width="480" height="360" fill="url(#sky)"/>',
    ...stars(light.stars, lines.length > 0),
    '<path d="M446 44a24 24 0 1 0 16 38 21 21 0 0 1-16-38z" fill="#eef1ff"/>',
    `<path d="M0 300q90-50 200-8t280-22v90H0z" fill="${light.hills}"/>`,
    ...FIRS.map(([x, height]) => fir(x, height, light.trees)),
    `<path d="M0 342q120-8 240-3t240 1v20H0z" fill="${light.ground}"/>`,
    ...lines,
  ];
  const root = '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="360" viewBox="0 0 480 360">';
  return svgCostume(name, `${[root, ...parts].join('\n  ')}\n</svg>\n`);
}

export const backdrops = (): Costume[] => [
  backdrop('tale', NIGHT, [
    line('Star Thalers', 52, 29, '#ffdd33'),
    ...TALE.map((text, index) => line(text, 84 + index * 21, 17, '#ffffff')),
    line('Click the green flag, and catch them with the arrow keys!', 201, 16, '#ffe98a'),
  ]),
  backdrop('night', NIGHT),
  backdrop('morning', DAWN, [line('And she was never cold or hungry again.', 108, 22, '#ffffff')]),
];
