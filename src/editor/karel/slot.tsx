import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { isKarelProject, isWorldMaker } from '../../karel/names.ts';
import type { Desk } from '../desk.ts';
import { isPupils } from '../edits/exercise.ts';
import type { Navigation } from '../origin.ts';
import { explain, refuseMissingPart } from '../problems.ts';
import { toast } from '../ui/toast.tsx';

const bar = signal<typeof import('./bar.tsx') | undefined>(undefined);

function loadBar(): void {
  import('./bar.tsx').catch(refuseMissingPart).then(
    (loaded) => (bar.value = loaded),
    (error: unknown) => toast(explain(error), { kind: 'problem' }),
  );
}

/** The row under the stage of a Karel project or the world maker. Other projects never load its code. */
export function KarelSlot({ desk, navigation }: { desk: Desk; navigation: Navigation }) {
  const project = desk.session.project.value;
  // A pupil chooses among the exercise's worlds, beside its task.
  const hasSetWorlds = isPupils(project) && project.exercise?.karel !== undefined;
  const name = isKarelProject(project) && !hasSetWorlds ? 'KarelBar' : isWorldMaker(project) ? 'MakerBar' : undefined;
  useEffect(() => {
    if (name) loadBar();
  }, [name]);
  const Bar = name && bar.value?.[name];
  return Bar ? <Bar desk={desk} navigation={navigation} /> : null;
}
