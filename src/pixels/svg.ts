import { resolveFonts } from './fonts.ts';
import type { FontFile } from './resources.ts';

export interface ViewBox {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** An SVG taken apart at its root, so that it can be framed at any size. */
export interface Drawing {
  /** What comes before the root, and the root's start tag without its size and its closing bracket. */
  readonly head: string;
  /** From the root's closing bracket on. */
  readonly body: string;
  /** Absent when the file gives none: Scratch then measures what is drawn. */
  readonly viewBox: ViewBox | undefined;
  readonly fonts: readonly FontFile[];
}

const ROOT = /<svg((?:\s+[^\s=<>]+\s*=\s*(?:"[^"]*"|'[^']*'))*)\s*(?=\/?>)/;
const ATTRIBUTE = /([^\s=]+)\s*=\s*("[^"]*"|'[^']*')/g;
const FRAMING = new Set(['x', 'y', 'width', 'height', 'viewBox', 'preserveAspectRatio', 'xmlns', 'xmlns:xlink']);
const NAMESPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"';

/** Mends what Scratch tolerates and a strict reader does not. Throws when there is no SVG root. */
export function readDrawing(bytes: Uint8Array, resolve = resolveFonts): Drawing {
  const { svg, fonts } = resolve(mend(new TextDecoder().decode(bytes)));
  const root = ROOT.exec(svg);
  if (!root) throw new Error('Not an SVG');
  const attributes = [...(root[1] ?? '').matchAll(ATTRIBUTE)];
  const kept = attributes.filter(([, name = '']) => !FRAMING.has(name)).map(([whole]) => whole);
  return {
    head: `${svg.slice(0, root.index).trimStart()}<svg ${NAMESPACES} ${kept.join(' ')}`,
    body: svg.slice(root.index + root[0].length),
    viewBox: readViewBox(attributes.find(([, name]) => name === 'viewBox')?.[2]),
    fonts,
  };
}

/** A document that shows `view` on the given number of pixels. */
export function frameDrawing({ head, body }: Drawing, view: ViewBox, width: number, height: number): string {
  const viewBox = `${view.x} ${view.y} ${view.width} ${view.height}`;
  return `${head} width="${width}" height="${height}" viewBox="${viewBox}" preserveAspectRatio="none"${body}`;
}

function mend(svg: string): string {
  return (
    svg
      .replace(/<!--[\s\S]*?(?:-->|$)/g, '')
      .replace(/<(\/?)svg:/g, '<$1')
      .replace(/<metadata>[\s\S]*?(?:<\/metadata>|$)/g, '')
      // Illustrator names namespaces by entities that it does not always declare.
      .replace(/"&ns_(\w+);"/g, '"urn:adobe:$1"')
      .replace(/(href\s*=\s*["']data:)img\//g, '$1image/')
      // Browsers stop at about nine, which is finer than a colour can show, and resvg does not.
      .replace(/(\snumOctaves\s*=\s*["'])([^"']*)/g, (whole, start, count) => (Number(count) > 9 ? `${start}9` : whole))
      // Browsers ignore it on a whole text, and resvg does not.
      .replace(/\salignment-baseline\s*=\s*"[^"]*"/g, '')
  );
}

function readViewBox(quoted: string | undefined): ViewBox | undefined {
  const numbers = (quoted ?? '')
    .slice(1, -1)
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (numbers.length !== 4 || !numbers.every(Number.isFinite)) return undefined;
  // A browser holds these in single precision, and Scratch's sizes come from there.
  const [x = 0, y = 0, width = 0, height = 0] = numbers.map(Math.fround);
  return { x, y, width: Math.max(width, 0), height: Math.max(height, 0) };
}
