import type { Reply, Spawn } from '../../exercise/marking/pool.ts';
import { common } from '../ui/text.ts';

/** One core is left to the page, and each worker holds pictures of its own. */
export const WORKERS = Math.max(2, Math.min(6, navigator.hardwareConcurrency - 1));

export const spawnWorker: Spawn = (hear, lose) => {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.onmessage = ({ data }: MessageEvent<Reply>) => hear(data);
  worker.onmessageerror = () => lose();
  // A script that could not be fetched gives a bare event.
  worker.onerror = (event) => lose(event instanceof ErrorEvent ? undefined : common('partMissing'));
  return { send: (job) => worker.postMessage(job), end: () => worker.terminate() };
};
