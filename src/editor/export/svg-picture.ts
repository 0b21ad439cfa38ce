/** Turns SVG of the page into a picture that needs neither the page's styles nor its fonts. */
import { toBase64 } from '../../project/base64.ts';
import { download as fetchBytes } from '../../stage/resources.ts';

export interface Picture {
  readonly svg: string;
  readonly width: number;
  readonly height: number;
}

const NAMESPACE = 'http://www.w3.org/2000/svg';
const PAINT = ['fill', 'fill-opacity', 'stroke', 'stroke-width', 'stroke-linecap', 'stroke-linejoin', 'opacity'];
const TYPE = ['font-family', 'font-size', 'font-weight', 'font-style', 'text-anchor', 'dominant-baseline', 'direction'];
const NOT_DRAWN = /^(id|class|style|role|tabindex|filter|aria-.*|data-.*)$/;
/** XML has no way to write these. */
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** Every tablet can make a canvas of this many pixels, and of this length. */
const MOST_PIXELS = 16_000_000;
const LONGEST_SIDE = 16_000;

/** A copy of what shows of an element, with its styles as attributes. */
export function withStyles(original: SVGElement): SVGElement {
  const copy = original.cloneNode(false) as SVGElement;
  for (const name of copy.getAttributeNames()) if (NOT_DRAWN.test(name)) copy.removeAttribute(name);
  const style = getComputedStyle(original);
  const isText = original instanceof SVGTextContentElement;
  for (const name of original instanceof SVGGElement ? [] : [...PAINT, ...(isText ? TYPE : [])]) {
    copy.setAttribute(name, style.getPropertyValue(name));
  }
  for (const child of original.childNodes) {
    if (child instanceof Text) copy.append(child.data.replace(NOT_XML, '\ufffd'));
    else if (child instanceof SVGElement && getComputedStyle(child).display !== 'none') copy.append(withStyles(child));
  }
  return copy;
}

function covers(ranges: string, letters: readonly number[]): boolean {
  return [...(ranges || 'U+0-10FFFF').matchAll(/U\+([\da-f?]+)(?:-([\da-f]+))?/gi)].some(([, from = '', to = from]) => {
    const [first, last] = [
      Number.parseInt(from.replaceAll('?', '0'), 16),
      Number.parseInt(to.replaceAll('?', 'f'), 16),
    ];
    return letters.some((letter) => letter >= first && letter <= last);
  });
}

/** The page's font faces that these texts use, with their files inside. */
async function fontFaces(texts: readonly Element[]): Promise<string> {
  const families = [...new Set(texts.map((text) => text.getAttribute('font-family')))].join();
  const letters = [...new Set(texts.map((text) => text.textContent).join(''))].map(
    (letter) => letter.codePointAt(0) ?? 0,
  );
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.map(async (rule) => {
    if (!(rule instanceof CSSFontFaceRule)) return '';
    const value = (name: string) => rule.style.getPropertyValue(name);
    const address = /url\("?([^")]+)/.exec(value('src'))?.[1];
    const isUsed =
      families.includes(value('font-family').replaceAll('"', '')) && covers(value('unicode-range'), letters);
    if (!address || !isUsed) return '';
    const bytes = await fetchBytes(new URL(address, rule.parentStyleSheet?.href ?? document.baseURI).href);
    return rule.cssText.replace(value('src'), `url(data:font/woff2;base64,${toBase64(bytes)})`);
  });
  return (await Promise.all(faces)).join('');
}

export async function standAlone(
  parts: readonly SVGElement[],
  { width, height }: Omit<Picture, 'svg'>,
): Promise<Picture> {
  const root = document.createElementNS(NAMESPACE, 'svg');
  for (const [name, value] of Object.entries({ width, height, viewBox: `0 0 ${width} ${height}` })) {
    root.setAttribute(name, String(value));
  }
  const style = document.createElementNS(NAMESPACE, 'style');
  root.append(style, ...parts);
  style.textContent = await fontFaces([...root.querySelectorAll('text')]);
  return { svg: new XMLSerializer().serializeToString(root), width, height };
}

export const addressOf = ({ svg }: Picture): string =>
  `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(svg))}`;

/** At `wanted` pixels to a unit, or fewer if the picture is huge. */
export async function rasterise(picture: Picture, wanted: number): Promise<HTMLCanvasElement> {
  const { width, height } = picture;
  const scale = Math.min(wanted, Math.sqrt(MOST_PIXELS / width / height), LONGEST_SIDE / Math.max(width, height));
  const image = Object.assign(new Image(), { src: addressOf(picture) });
  await image.decode();
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.ceil(width * scale), height: Math.ceil(height * scale) });
  canvas.getContext('2d')?.drawImage(image, 0, 0, width * scale, height * scale);
  return canvas;
}
