import { signal } from '@preact/signals';
import type { Check } from '../../exercise/checks.ts';
import { Trial, type Verdict } from '../../exercise/trial.ts';
import { Skins } from '../../pixels/skins.ts';
import type { Exercise } from '../../project/exercise.ts';
import type { Project } from '../../project/model.ts';
import { browserResources } from '../../stage/resources.ts';
import { Stage } from '../../stage/stage.ts';
import { explain, refuseMissingPart } from '../problems.ts';
import { pace } from './pacing.ts';

/** Slow enough to follow each instruction. */
const KAREL_SPEED = 6;

/** What the check is doing to the project. */
interface Moment {
  readonly frame: number;
  readonly keys: readonly string[];
  /** Once the check has used it. */
  readonly mouse?: { readonly x: number; readonly y: number; readonly down: boolean };
}

/** One run of a check, played on a stage of its own. */
export class Showing {
  readonly stage = signal<Stage | undefined>(undefined);
  readonly moment = signal<Moment>({ frame: 0, keys: [] });
  readonly verdict = signal<Verdict | undefined>(undefined);
  readonly problem = signal('');
  readonly speed = signal(1);
  private readonly makeTrial: () => Promise<Trial>;
  private run = new AbortController();

  constructor(exercise: Exercise, work: Project, check: Check, seed: number) {
    const skins = new Skins(browserResources);
    this.makeTrial = () => Trial.create(exercise, work, check, skins, { seed, karelSpeed: KAREL_SPEED });
  }

  async start(): Promise<void> {
    this.end();
    this.run = new AbortController();
    const { signal } = this.run;
    this.verdict.value = undefined;
    this.moment.value = { frame: 0, keys: [] };
    this.problem.value = '';
    this.speed.value = 1;
    try {
      const trial = await this.makeTrial().catch(refuseMissingPart);
      const stage = await Stage.create(trial.subject.runtime, { conductor: {} });
      if (signal.aborted) return stage.destroy();
      this.stage.value = stage;
      pace({ step: () => !trial.step(), draw: () => this.show(trial, stage), speed: () => this.speed.peek() }, signal);
    } catch (error) {
      this.problem.value = explain(error);
    }
  }

  end(): void {
    this.run.abort();
    this.stage.peek()?.destroy();
    this.stage.value = undefined;
  }

  private show({ subject, verdict }: Trial, stage: Stage): void {
    const { input, sounds } = subject.runtime;
    const { x, y, down } = input.mouse;
    const usesMouse = down || x !== 0 || y !== 0;
    stage.showFrame();
    this.moment.value = {
      frame: subject.replay.frame,
      keys: subject.heldKeys,
      ...(usesMouse && { mouse: { x, y, down } }),
    };
    this.verdict.value = verdict;
    if (verdict) sounds.stopAll();
  }
}
