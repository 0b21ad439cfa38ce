import { defineMessages } from '../../i18n/messages.ts';
import { bitmapExtent, type Extent } from '../../pixels/bitmap.ts';
import { makeAsset } from '../../project/ids.ts';
import type { Costume, Sound, StageSize } from '../../project/model.ts';
import { Refusal } from '../../project/refusal.ts';
import { measureSound } from '../../stage/sound/decode.ts';
import { isPicture, isSound, sniff } from '../files/sniff.ts';
import { bytesOf, withoutExtension } from '../files/transfer.ts';

const text = defineMessages('reading', {
  noPicture: '“{name}” is not a picture that Thaler can use. Try an SVG, PNG or JPEG file.',
  noSound: '“{name}” is not a sound that Thaler can use. Try a WAV or MP3 file.',
  damaged: '“{name}” is damaged, so Thaler cannot read it. Try another file.',
});

export const PICTURE_TYPES = '.svg,.png,.jpg,.jpeg,image/svg+xml,image/png,image/jpeg';
export const SOUND_TYPES = '.wav,.mp3,audio/wav,audio/mpeg';

type Art = Omit<Costume, 'name'>;

const bitmap = (bytes: Uint8Array, format: string, { width, height }: Extent, bitmapResolution: number): Art => ({
  asset: makeAsset(bytes, format),
  bitmapResolution,
  rotationCenterX: width / 2,
  rotationCenterY: height / 2,
});

async function redraw(image: ImageBitmap, format: string, scale: number, resolution: number): Promise<Art> {
  const [width = 1, height = 1] = [image.width, image.height].map((side) => Math.max(1, Math.round(side * scale)));
  const canvas = new OffscreenCanvas(width, height);
  const context = canvas.getContext('2d');
  if (!context) throw new Error('No canvas to draw on');
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, width, height);
  const blob = await canvas.convertToBlob({ type: format === 'jpg' ? 'image/jpeg' : 'image/png', quality: 0.92 });
  return bitmap(await bytesOf(blob), format, canvas, resolution);
}

/**
 * A picture that fits the stage keeps its bytes, a pixel to a step, because sensing reads them. A larger one shows at
 * half size, and is first shrunk if even that would not fit.
 */
async function readBitmap(file: File, format: string, stage: StageSize): Promise<Art> {
  const bytes = await bytesOf(file);
  const stored = bitmapExtent(bytes);
  // The browser turns a photo upright, which Thaler's own decoder does not.
  const image = await createImageBitmap(file);
  try {
    const room = Math.min(stage.width / image.width, stage.height / image.height);
    const resolution = room >= 1 ? 1 : 2;
    const scale = Math.min(1, room * resolution);
    if (scale === 1 && image.width === stored.width) return bitmap(bytes, format, stored, resolution);
    return await redraw(image, format, scale, resolution);
  } finally {
    image.close();
  }
}

/** Gives the picture a `viewBox`, whose units are steps on the stage, and makes it no larger than the stage. */
async function readVector(file: File, stage: StageSize): Promise<Art> {
  const drawing = new DOMParser().parseFromString(await file.text(), 'image/svg+xml');
  const root = drawing.documentElement;
  if (drawing.querySelector('parsererror')) throw new Error('Not well-formed');
  const box = (root.getAttribute('viewBox') ?? '')
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  const side = (name: string, fallback = 0) => Number(root.getAttribute(name)?.replace(/px$/, '')) || fallback;
  const own = { width: side('width', box[2]), height: side('height', box[3]) };
  // With no size at all, what is drawn gets measured.
  if (!(own.width > 0 && own.height > 0)) return { asset: makeAsset(await bytesOf(file), 'svg'), bitmapResolution: 1 };

  const scale = Math.min(1, stage.width / own.width, stage.height / own.height);
  const [width, height] = [own.width * scale, own.height * scale];
  const art = { bitmapResolution: 1, rotationCenterX: width / 2, rotationCenterY: height / 2 };
  if (box.join() === [0, 0, width, height].join()) return { ...art, asset: makeAsset(await bytesOf(file), 'svg') };

  if (box.length !== 4) root.setAttribute('viewBox', `0 0 ${own.width} ${own.height}`);
  root.setAttribute('width', String(width));
  root.setAttribute('height', String(height));
  const inner = new XMLSerializer().serializeToString(root);
  const framed = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${inner}</svg>`;
  return { ...art, asset: makeAsset(new TextEncoder().encode(framed), 'svg') };
}

const refuseDamaged =
  ({ name }: File) =>
  () =>
    Promise.reject(new Refusal(text('damaged', { name })));

export async function readCostume(file: File, stage: StageSize): Promise<Costume> {
  const format = await sniff(file);
  if (!isPicture(format)) throw new Refusal(text('noPicture', { name: file.name }));
  const reading = format === 'svg' ? readVector(file, stage) : readBitmap(file, format, stage);
  return { name: withoutExtension(file.name), ...(await reading.catch(refuseDamaged(file))) };
}

export async function readSound(file: File): Promise<Sound> {
  const format = await sniff(file);
  if (!isSound(format)) throw new Refusal(text('noSound', { name: file.name }));
  const bytes = await bytesOf(file);
  const length = await measureSound(bytes).catch(refuseDamaged(file));
  return { name: withoutExtension(file.name), asset: makeAsset(bytes, format), ...length };
}
