import type { Play } from '../../src/engine/replay.ts';
import type { Project } from '../../src/project/model.ts';

/** A project on the start page. The build turns each into a `.sb3` and a picture. */
export interface Starter {
  readonly id: string;
  readonly group: 'games' | 'karel';
  readonly title: string;
  readonly description: string;
  readonly build: () => Project;
  /** Where under `projects/` it is also kept as an unpacked project, by `npm run projects`. */
  readonly folder?: string;
  /** The picture is the stage after this many frames. */
  readonly picture: Play & { readonly frames: number; readonly seed?: number };
}
