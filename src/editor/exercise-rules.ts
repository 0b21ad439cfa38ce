import { defineMessages } from '../i18n/messages.ts';
import type { Project } from '../project/model.ts';
import { breaksLock } from './edits/locks.ts';
import { followInOtherVersion } from './edits/two-versions.ts';
import { toast } from './ui/toast.tsx';

const text = defineMessages('exerciseRules', {
  locked: 'That would change something that your teacher has locked, so it stays as it is.',
});

/** What an exercise makes of any edit: a pupil's stops at a lock, and an author's may reach the other version. */
export function settleInExercise(before: Project, after: Project): Project {
  if (after === before || !after.exercise) return after;
  if (!breaksLock(before, after)) return followInOtherVersion(before, after);
  toast(text('locked'));
  return before;
}
