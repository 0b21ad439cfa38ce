import type { Project } from '../../project/model.ts';

type Host = (pupilsProject: Project) => Promise<void>;

/** The open screen. It announces itself here, since it cannot be imported by what it shows. */
let host: Host | undefined;

export function hostTries(screen: Host, signal: AbortSignal): void {
  host = screen;
  signal.addEventListener('abort', () => {
    if (host === screen) host = undefined;
  });
}

/** Shows a pupil's copy in place of the open project, which waits as it is. Nothing of the copy is stored. */
export async function tryAsPupil(pupilsProject: Project): Promise<void> {
  if (!host) throw new Error('No project is open.');
  await host(pupilsProject);
}
