import { answer } from '../../exercise/marking/pool.ts';
import { Skins } from '../../pixels/skins.ts';
import { browserResources } from '../../stage/resources.ts';
import { refuseMissingPart } from '../problems.ts';
import { doJob, type Job } from './work.ts';

const skins = new Skins({
  rasteriser: () => browserResources.rasteriser().catch(refuseMissingPart),
  font: (file) => browserResources.font(file).catch(refuseMissingPart),
});

addEventListener('message', ({ data: job }: MessageEvent<Job>) => {
  void answer(
    (reply) => postMessage(reply),
    (step) => doJob(job, skins, step),
  );
});
