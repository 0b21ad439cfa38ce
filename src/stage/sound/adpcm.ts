/** Browsers play most WAV files themselves, but not those in IMA ADPCM, which Scratch 2 wrote. */

export interface Samples {
  readonly rate: number;
  readonly channels: readonly Float32Array<ArrayBuffer>[];
}

const IMA_ADPCM = 0x11;
/** Some 50 minutes of Scratch 2's sound. Decoded, it takes eight times as much, and the browser copies that. */
const MOST_BYTES = 2 ** 25;

/** From the IMA's recommended practice for digital audio, 1992. */
const STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73, 80, 88, 97, 107, 118,
  130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494, 544, 598, 658, 724, 796, 876, 963, 1060,
  1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499, 2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484,
  7132, 7845, 8630, 9493, 10442, 11487, 12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const STEP_CHANGES = [-1, -1, -1, -1, 2, 4, 6, 8];

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function chunksOf(bytes: Uint8Array): Map<string, Uint8Array> {
  const tag = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  const chunks = new Map<string, Uint8Array>();
  if (tag(0) !== 'RIFF' || tag(8) !== 'WAVE') return chunks;
  const view = viewOf(bytes);
  for (let at = 12; at + 8 <= bytes.length; ) {
    const length = view.getUint32(at + 4, true);
    if (tag(at) === 'fmt ' || tag(at) === 'data') chunks.set(tag(at), bytes.subarray(at + 8, at + 8 + length));
    at += 8 + length + (length % 2);
  }
  return chunks;
}

/** Gives nothing for any other kind of file. */
export function decodeAdpcm(bytes: Uint8Array): Samples | undefined {
  const chunks = chunksOf(bytes);
  const format = chunks.get('fmt ');
  const data = chunks.get('data');
  if (!format || !data || format.length < 16) return undefined;
  const header = viewOf(format);
  const channelCount = header.getUint16(2, true);
  const blockSize = header.getUint16(12, true);
  const playable = channelCount >= 1 && channelCount <= 2 && blockSize > 4 * channelCount && data.length <= MOST_BYTES;
  if (header.getUint16(0, true) !== IMA_ADPCM || !playable) return undefined;
  return {
    rate: header.getUint32(4, true),
    channels: Array.from({ length: channelCount }, (_, channel) =>
      decodeChannel(data, blockSize, channel, channelCount),
    ),
  };
}

/** A block holds four bytes for each channel in turn: first a sample and a step, then codes of four bits. */
function decodeChannel(data: Uint8Array, blockSize: number, channel: number, channelCount: number) {
  const view = viewOf(data);
  const samples = new Float32Array(Math.ceil((data.length * 2) / channelCount) + 8);
  const stride = 4 * channelCount;
  let count = 0;
  for (let block = 0; block + stride <= data.length; block += blockSize) {
    const start = block + 4 * channel;
    const end = Math.min(block + blockSize, data.length);
    let sample = view.getInt16(start, true);
    let index = Math.min(view.getUint8(start + 2), STEPS.length - 1);
    samples[count++] = sample / 32768;
    for (let group = start + stride; group < end; group += stride) {
      for (let nibble = 0; nibble < 2 * Math.min(4, end - group); nibble++) {
        const code = (view.getUint8(group + (nibble >> 1)) >> (4 * (nibble & 1))) & 15;
        const step = STEPS[index] as number;
        const change = (step >> 3) + (code & 1 ? step >> 2 : 0) + (code & 2 ? step >> 1 : 0) + (code & 4 ? step : 0);
        sample = Math.max(-32768, Math.min(sample + (code & 8 ? -change : change), 32767));
        index = Math.max(0, Math.min(index + (STEP_CHANGES[code & 7] as number), STEPS.length - 1));
        samples[count++] = sample / 32768;
      }
    }
  }
  return samples.subarray(0, count);
}
