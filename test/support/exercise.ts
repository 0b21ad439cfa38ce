import { newExercise } from '../../src/exercise/hand-out.ts';
import { composeChecks } from '../../src/notation/exercise.ts';
import { projectOf } from './play.ts';

/** An exercise with those check scripts. Unless `parts` says otherwise, starter and solution do nothing. */
export const exerciseWith = (checks, parts = {}) => ({
  ...newExercise(projectOf('when flag clicked'), 'Test'),
  id: 'test',
  checks: composeChecks(checks),
  ...parts,
});
