import type { Sound } from '../../project/model.ts';
import { bufferOf } from './decode.ts';
import { audioOutput } from './output.ts';

export interface Preview {
  /** Settles when the sound ends or is stopped. Rejects when it cannot be decoded. */
  readonly ended: Promise<void>;
  /** In seconds. */
  elapsed(): number;
  stop(): void;
}

export function previewBuffer(decoding: Promise<AudioBuffer | undefined>): Preview {
  const output = audioOutput();
  const stopping = new AbortController();
  let startedAt = Infinity;
  const play = async (): Promise<void> => {
    const buffer = await decoding;
    if (!buffer) throw new Error('The sound cannot be decoded');
    if (stopping.signal.aborted) return;
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start();
    startedAt = output.currentTime;
    await new Promise((resolve) => {
      source.addEventListener('ended', resolve);
      stopping.signal.addEventListener('abort', resolve);
    });
    source.stop();
  };
  return { ended: play(), elapsed: () => Math.max(0, output.currentTime - startedAt), stop: () => stopping.abort() };
}

export const previewSound = (sound: Sound): Preview => previewBuffer(bufferOf(sound.asset));
