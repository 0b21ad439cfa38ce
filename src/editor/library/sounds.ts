import { makeAsset } from '../../project/ids.ts';
import type { Sound } from '../../project/model.ts';

const RATE = 22_050;

/** A sine that slides from one pitch to another, in hertz, and dies away. Times are in seconds. */
export interface Note {
  readonly start: number;
  readonly length: number;
  readonly from: number;
  readonly to?: number;
}

function mix(notes: readonly Note[]): Float32Array {
  const samples = new Float32Array(Math.ceil(Math.max(...notes.map(({ start, length }) => start + length)) * RATE));
  for (const { start, length, from, to = from } of notes) {
    const first = Math.floor(start * RATE);
    const count = Math.floor(length * RATE);
    let phase = 0;
    for (let index = 0; index < count; index++) {
      const progress = index / count;
      phase += (2 * Math.PI * (from + (to - from) * progress)) / RATE;
      // A note that starts at full strength clicks.
      const loudness = 0.4 * Math.min(1, index / 80) * (1 - progress) ** 2;
      samples[first + index] = (samples[first + index] ?? 0) + loudness * (Math.sin(phase) + 0.2 * Math.sin(2 * phase));
    }
  }
  return samples;
}

/** One channel of 16-bit PCM. */
function wav(samples: Float32Array): Uint8Array {
  const bytes = new Uint8Array(44 + samples.length * 2);
  const view = new DataView(bytes.buffer);
  bytes.set(new TextEncoder().encode('RIFF....WAVEfmt ....................data'));
  view.setUint32(4, bytes.length - 8, true);
  view.setUint32(16, 16, true);
  view.setUint16(20, 1, true);
  view.setUint16(22, 1, true);
  view.setUint32(24, RATE, true);
  view.setUint32(28, RATE * 2, true);
  view.setUint16(32, 2, true);
  view.setUint16(34, 16, true);
  view.setUint32(40, samples.length * 2, true);
  samples.forEach((sample, index) => view.setInt16(44 + index * 2, Math.max(-1, Math.min(1, sample)) * 32_767, true));
  return bytes;
}

export function synthesise(name: string, notes: readonly Note[]): Sound {
  const samples = mix(notes);
  return { name, asset: makeAsset(wav(samples), 'wav'), rate: RATE, sampleCount: samples.length };
}

export const tune = (pitches: readonly number[], step: number, length: number): Note[] =>
  pitches.map((from, index) => ({ start: index * step, length, from }));
