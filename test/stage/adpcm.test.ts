import { expect, test } from 'vitest';
import { decodeAdpcm } from '../../src/stage/sound/adpcm.ts';
import { wav } from './wav.ts';

const adpcm = (data, channels = 1) => wav({ format: 0x11, channels, blockSize: 8 * channels, bits: 4, data });
const decoded = (bytes) => decodeAdpcm(bytes).channels.map((channel) => [...channel].map((sample) => sample * 32768));

test('each block starts from its own sample, and codes come low half first', () => {
  const data = [100, 0, 0, 0, 0x77, 0x0f, 0, 0, 0x9c, 0xff, 0, 0, 0x01];
  expect(decoded(adpcm(data))).toEqual([[100, 111, 141, 78, 87, 95, 102, 108, 114, -100, -99, -99]]);
  expect(decodeAdpcm(adpcm(data)).rate).toBe(22050);
});

test('two channels take turns in groups of four bytes', () => {
  const [left, right] = decoded(adpcm([1, 0, 0, 0, 2, 0, 0, 0, 0x11, 0x11, 0x11, 0x11, 0x99, 0x99, 0x99, 0x99], 2));
  expect([left.at(-1), right.at(-1)]).toEqual([9, -6]);
});

test('other sounds are left to the browser', () => {
  expect(decodeAdpcm(wav({ data: [0, 0] }))).toBeUndefined();
  expect(decodeAdpcm(new TextEncoder().encode('ID3'))).toBeUndefined();
});
