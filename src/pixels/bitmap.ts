import { type DecodedPng, decode as decodePng, hasPngSignature } from 'fast-png';
import { decode as decodeJpeg } from 'jpeg-js';
import { essentialPng } from './png-guard.ts';
import { type Picture, premultiplied, type Raster } from './raster.ts';

export interface Extent {
  readonly width: number;
  readonly height: number;
}

const isJpeg = (bytes: Uint8Array): boolean => bytes[0] === 0xff && bytes[1] === 0xd8;

export const isBitmap = (bytes: Uint8Array): boolean => hasPngSignature(bytes) || isJpeg(bytes);

/** Read from the header alone, so that a huge picture can be refused before it takes memory. Throws on a bad one. */
export function bitmapExtent(bytes: Uint8Array): Extent {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (!isJpeg(bytes)) return { width: view.getUint32(16), height: view.getUint32(20) };
  for (let at = 2; ; ) {
    const marker = view.getUint8(at + 1);
    const startsFrame = marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc;
    if (startsFrame) return { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    at += marker === 0xff ? 1 : 2 + view.getUint16(at + 2);
  }
}

/** Throws on a damaged file. */
export function decodeBitmap(bytes: Uint8Array): Raster {
  if (isJpeg(bytes)) return premultiplied(decodeJpeg(bytes, { useTArray: true }));
  const { width, height } = bitmapExtent(bytes);
  return premultiplied(toRgba(decodePng(essentialPng(bytes, width * height))));
}

function toRgba(png: DecodedPng): Picture {
  const { width, height, channels, depth, palette, transparency } = png;
  if (channels === 4 && depth === 8) return { width, height, data: new Uint8Array(png.data) };
  const data = new Uint8Array(width * height * 4);
  const sample = sampleReader(png);
  const toEightBits = 255 / ((1 << depth) - 1);
  const colours = channels < 3 ? 1 : 3;
  for (let row = 0, at = 0; row < height; row++) {
    for (let place = 0; place < width * channels; place += channels, at += 4) {
      if (palette && channels === 1) {
        const entry = palette[sample(row, place)] ?? [];
        for (let channel = 0; channel < 4; channel++) data[at + channel] = entry[channel] ?? (channel === 3 ? 255 : 0);
        continue;
      }
      let keyedOut = transparency !== undefined;
      for (let channel = 0; channel < 3; channel++) {
        const value = sample(row, place + (channel % colours));
        data[at + channel] = Math.round(value * toEightBits);
        keyedOut &&= transparency?.[channel % colours] === value;
      }
      if (channels > colours) data[at + 3] = Math.round(sample(row, place + colours) * toEightBits);
      else data[at + 3] = keyedOut ? 0 : 255;
    }
  }
  return { width, height, data };
}

/** Below eight bits, samples are packed and each row starts on a new byte. */
function sampleReader({ data, width, channels, depth }: DecodedPng): (row: number, place: number) => number {
  if (depth >= 8) return (row, place) => data[row * width * channels + place] ?? 0;
  const stride = Math.ceil((width * depth) / 8);
  return (row, place) => {
    const bit = place * depth;
    return ((data[row * stride + (bit >> 3)] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  };
}
