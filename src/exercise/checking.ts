import type { Skins } from '../pixels/skins.ts';
import type { Exercise } from '../project/exercise.ts';
import type { Project } from '../project/model.ts';
import { type Check, checksOf } from './checks.ts';
import { BUDGET, Trial } from './trial.ts';

/** Plain data, so that it can leave a worker. */
export interface CheckResult {
  readonly id: string;
  readonly name: string;
  readonly points: number;
  readonly passed: boolean;
  /** Of a failure: what was expected, and what happened. */
  readonly sentence: string;
  readonly observed: readonly string[];
  /** The run that failed, or else the last one, and the frame at which it ended. */
  readonly seed: number;
  readonly frame: number;
  /** Of all its runs together. */
  readonly framesPlayed: number;
}

export async function runCheck(exercise: Exercise, work: Project, check: Check, skins: Skins): Promise<CheckResult> {
  const { id, name, points, runs } = check;
  let budget = BUDGET;
  let framesPlayed = 0;
  for (let seed = 1; ; seed++) {
    const trial = await Trial.create(exercise, work, check, skins, { seed, budget });
    const { failure, frame } = trial.run();
    budget -= trial.subject.runtime.work.spent;
    framesPlayed += frame;
    if (!failure && seed < runs) continue;
    return { id, name, points, passed: !failure, sentence: '', observed: [], ...failure, seed, frame, framesPlayed };
  }
}

export async function runChecks(
  exercise: Exercise,
  work: Project,
  skins: Skins,
  onResult?: (result: CheckResult) => void,
): Promise<CheckResult[]> {
  const results: CheckResult[] = [];
  for (const check of checksOf(exercise)) {
    const result = await runCheck(exercise, work, check, skins);
    results.push(result);
    onResult?.(result);
  }
  return results;
}
