import { type MarkingJob, markingWorker } from '../../exercise/marking/marker.ts';
import { answer, type Reply } from '../../exercise/marking/pool.ts';
import { Skins } from '../../pixels/skins.ts';
import { browserResources } from '../../stage/resources.ts';
import { refuseMissingPart } from '../problems.ts';
import { doJob, type Job } from './work.ts';

const skins = new Skins({
  rasteriser: () => browserResources.rasteriser().catch(refuseMissingPart),
  font: (file) => browserResources.font(file).catch(refuseMissingPart),
});

const say = (reply: Reply) => postMessage(reply);
const mark = markingWorker(skins, say);

addEventListener('message', ({ data: job }: MessageEvent<Job | MarkingJob>) => {
  if (job.kind === 'brief' || job.kind === 'mark') mark(job);
  else void answer(say, (step) => doJob(job, skins, step));
});
