import { Writers } from '../engine/writers.ts';
import type { Project } from '../project/model.ts';
import { Numerals } from './numerals.ts';

export interface Style {
  /** Without it every value is converted in full wherever it is used. Tests compare the two. */
  readonly optimised: boolean;
  /** The code asks before each block whether to halt there. */
  readonly stepping: boolean;
  /** A block that changes a variable or list leaves its number there. */
  readonly signing: boolean;
}

/** What the programs of all sprites have in common. */
export class Workshop {
  readonly writers = new Writers();
  /** Changes whenever compiled code has to be looked over. */
  revision = 0;
  style: Style = { optimised: true, stepping: false, signing: false };
  private project: Project;
  private analysed: Numerals | undefined;

  constructor(project: Project) {
    this.project = project;
  }

  get numerals(): Numerals {
    this.analysed ??= new Numerals(this.project);
    return this.analysed;
  }

  follow(project: Project): void {
    this.project = project;
    this.analysed = undefined;
    this.revision++;
  }

  /** Paused threads go on in the new code. */
  restyle(change: Partial<Style>): void {
    this.style = { ...this.style, ...change };
    this.revision++;
  }
}
