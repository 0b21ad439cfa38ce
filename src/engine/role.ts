import { Program } from '../compiler/program.ts';
import type { Target } from '../project/model.ts';
import type { Runtime } from './runtime.ts';
import { Sprite } from './sprite.ts';

/** What a sprite and its clones share: the target in the document, and its compiled scripts. */
export class Role {
  target: Target;
  readonly original: Sprite;
  /** The original, then its clones. */
  readonly players: Sprite[];
  readonly program: Program;
  /** The first blocks of the scripts that have run in this frame. */
  readonly ran = new Set<string>();

  constructor(runtime: Runtime, target: Target, stage: Sprite | undefined) {
    this.target = target;
    this.original = new Sprite(runtime, this);
    this.players = [this.original];
    this.program = new Program(target, stage ?? this.original, runtime.workshop);
  }
}
