import type { Sound } from '../../project/model.ts';
import { bufferOf } from './decode.ts';
import { audioOutput } from './output.ts';

export interface Preview {
  /** Settles when the sound ends or is stopped. Rejects when it cannot be decoded. */
  readonly ended: Promise<void>;
  stop(): void;
}

export function previewSound(sound: Sound): Preview {
  const output = audioOutput();
  const stopping = new AbortController();
  const play = async (): Promise<void> => {
    const buffer = await bufferOf(sound.asset);
    if (!buffer) throw new Error(`The sound ${sound.name} cannot be decoded`);
    if (stopping.signal.aborted) return;
    const source = new AudioBufferSourceNode(output, { buffer });
    source.connect(output.destination);
    source.start();
    await new Promise((resolve) => {
      source.addEventListener('ended', resolve);
      stopping.signal.addEventListener('abort', resolve);
    });
    source.stop();
  };
  return { ended: play(), stop: () => stopping.abort() };
}
