/** The backdrops' shared shapes, as SVG text. A scene is 480 by 360, with y running down. */
import { Random } from '../../../src/engine/random.ts';

const short = (value: number) => Math.round(value * 10) / 10;

export const scene = (...parts: string[]): string => parts.join('');

export const rect = (x: number, y: number, width: number, height: number, fill: string, radius = 0): string =>
  `<rect x="${short(x)}" y="${short(y)}" width="${short(width)}" height="${short(height)}"${radius ? ` rx="${radius}"` : ''} fill="${fill}"/>`;

export const disc = (x: number, y: number, radius: number, fill: string): string =>
  `<circle cx="${short(x)}" cy="${short(y)}" r="${short(radius)}" fill="${fill}"/>`;

export const oval = (x: number, y: number, across: number, down: number, fill: string): string =>
  `<ellipse cx="${short(x)}" cy="${short(y)}" rx="${short(across)}" ry="${short(down)}" fill="${fill}"/>`;

export const shape = (path: string, fill: string): string => `<path d="${path}" fill="${fill}"/>`;

export const line = (path: string, colour: string, width: number, dashes?: string): string =>
  `<path d="${path}" fill="none" stroke="${colour}" stroke-width="${width}" stroke-linejoin="round" ${dashes ? `stroke-dasharray="${dashes}"` : 'stroke-linecap="round"'}/>`;

export const ring = (x: number, y: number, radius: number, colour: string, width: number): string =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;

export const at = (x: number, y: number, scale: number, ...parts: string[]): string =>
  `<g transform="translate(${short(x)} ${short(y)}) scale(${short(scale)})">${parts.join('')}</g>`;

/** Not `opacity`, on which resvg fails when the group is cropped away. */
export const faint = (opacity: number, ...parts: string[]): string =>
  `<g fill-opacity="${opacity}">${parts.join('')}</g>`;

/** The parts, and their mirror image on the other side of the scene. */
export const bothSides = (...parts: string[]): string =>
  `${parts.join('')}<g transform="matrix(-1 0 0 1 480 0)">${parts.join('')}</g>`;

export const repeat = (count: number, draw: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => draw(index)).join('');

export const cycle = (colours: readonly string[], index: number): string => colours[index % colours.length] ?? 'none';

/** Between two heights, and the same in every build. */
export function scatter(
  count: number,
  top: number,
  bottom: number,
  draw: (x: number, y: number, index: number) => string,
): string {
  const random = new Random(count + top);
  return repeat(count, (index) =>
    draw(Math.round((480 * (index + random.next())) / count), Math.round(top + (bottom - top) * random.next()), index),
  );
}

export const sky = (top: string, bottom: string): string =>
  `<linearGradient id="sky" x2="0" y2="1"><stop stop-color="${top}"/><stop offset=".75" stop-color="${bottom}"/></linearGradient>${rect(0, 0, 480, 360, 'url(#sky)')}`;

/** All below a line that runs from the left edge to the right. */
export const land = (outline: string, fill: string): string => shape(`${outline}V360H0Z`, fill);

export const sun = (x: number, y: number, radius: number, fill = '#ffe066'): string =>
  faint(0.25, disc(x, y, radius * 1.45, fill)) + disc(x, y, radius, fill);

export const cloud = (x: number, y: number, scale = 1, fill = '#fff'): string =>
  at(x, y, scale, shape('M-34 12a13 13 0 0 1 2-26a21 21 0 0 1 39-8a15 15 0 0 1 23 9a12.5 12.5 0 0 1 3 25Z', fill));

export const stars = (count: number, bottom: number): string =>
  scatter(count, 6, bottom, (x, y, index) => disc(x, y, index % 4 === 0 ? 1.8 : 1, '#fffaf0'));

export const fir = (x: number, y: number, scale: number, fill: string, trunk = '#7d4c2a'): string =>
  at(x, y, scale, rect(-4, -12, 8, 12, trunk), shape('M0-84 17-56H10L24-33H15L31-10H-31L-15-33H-24L-10-56H-17Z', fill));

export const tree = (x: number, y: number, scale: number, fill: string, light: string): string =>
  at(
    x,
    y,
    scale,
    shape('M-7 0-4-50H4L7 0Z', '#7d4c2a'),
    disc(-20, -52, 20, fill) + disc(20, -52, 20, fill) + disc(0, -72, 27, fill) + disc(0, -52, 18, fill),
    disc(-8, -80, 11, light) + disc(21, -56, 7, light),
  );

export const bush = (x: number, y: number, scale: number, fill: string): string =>
  at(x, y, scale, shape('M-30 0a14 14 0 0 1 12-22a19 19 0 0 1 36 0a14 14 0 0 1 12 22Z', fill));

export const tuft = (x: number, y: number, colour: string): string =>
  line(`M${x} ${y}l-4-6M${x} ${y}v-8M${x} ${y}l4-6`, colour, 1.8);

export const flower = (x: number, y: number, petals: string): string =>
  disc(x, y, 4.5, petals) + disc(x, y, 1.8, '#ffcb3d');

export const birds = (x: number, y: number): string =>
  line(`M${x} ${y}q6-6 11 1q5-7 11-1m10 14q4-4 8 1q4-5 8-1`, '#4a5578', 1.8);

export const floorboards = (top: number, fill: string, seam: string): string =>
  rect(0, top, 480, 360 - top, fill) +
  repeat(13, (index) => line(`M${index * 40} ${top}L${index * 56 - 96} 360`, seam, 1.5));
