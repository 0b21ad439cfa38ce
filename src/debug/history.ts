import { type Recall, together } from '../engine/memory.ts';
import type { Runtime } from '../engine/runtime.ts';
import { bytesOfLists, Snapshot } from './snapshot.ts';

export const MOST_BYTES = 96 * 2 ** 20;
/** The bytes are spread so that they last this long. Older moments are kept up to `MOST_SECONDS` while there is room. */
const LEAST_SECONDS = 60;
const MOST_SECONDS = 120;
/** What may be spent at once, out of `MOST_BYTES`. The rest comes in frame by frame. */
const RESERVE = MOST_BYTES / 3;
/** Lists are compared with their last copies, and no more than this much of them in an average frame. */
const COMPARED_BYTES_PER_FRAME = 1_000_000;

export interface Moment {
  /** Of play since the green flag, without pauses. */
  readonly seconds: number;
}

interface Kept extends Moment {
  readonly frame: number;
  readonly snapshot: Snapshot;
  readonly recall: Recall;
}

/**
 * The last minutes of play. An ordinary project has a moment for every frame. One that changes much has fewer, so that
 * memory stays bounded.
 */
export class History {
  /** Whatever else has to go back with the project, such as a replay's input. */
  readonly companions: (() => Recall)[] = [];
  /** The moment that was gone back to, until play goes on from it. */
  shown: number | undefined;
  bytes = 0;
  private readonly runtime: Runtime;
  private kept: Kept[] = [];
  /** The present, added to the moments only so that one can come back to it. It may lie in the middle of a frame. */
  private present: Kept | undefined;
  private frame = 0;
  private credit = RESERVE;
  private dueAt = 0;

  constructor(runtime: Runtime) {
    this.runtime = runtime;
  }

  /** Oldest first. */
  get moments(): readonly Moment[] {
    return this.present ? [...this.kept, this.present] : this.kept;
  }

  clear(): void {
    this.kept = [];
    this.present = this.shown = undefined;
    this.bytes = this.frame = this.dueAt = 0;
    this.credit = RESERVE;
  }

  /** Call it between two frames. */
  record(): void {
    const { framesPerSecond } = this.runtime.rules;
    if (this.kept.length > 0) this.frame++;
    this.credit = Math.min(RESERVE, this.credit + (MOST_BYTES - RESERVE) / (LEAST_SECONDS * framesPerSecond));
    if (this.credit <= 0 || this.frame < this.dueAt) return;
    const moment = this.take();
    if (!moment) return;
    this.kept.push(moment);
    this.bytes += moment.snapshot.bytes;
    this.credit -= moment.snapshot.bytes;
    this.dropOldest(moment.seconds);
  }

  /** Makes the last moment the present. Call it when play has paused. */
  reachPresent(): void {
    const isKept = this.kept.at(-1)?.frame === this.frame && !this.runtime.scheduler.isInFrame;
    if (this.shown === undefined && this.kept.length > 0) this.present = isKept ? undefined : this.take();
  }

  goTo(index: number): void {
    const moment = index === this.kept.length ? this.present : this.kept[index];
    if (!moment) return;
    moment.snapshot.restore();
    moment.recall();
    this.frame = moment.frame;
    this.shown = index;
  }

  /** Play goes on from the moment shown, so the later ones never happened. */
  forgetFuture(): void {
    const later = this.shown === undefined ? [] : this.kept.splice(this.shown + 1);
    for (const { snapshot } of later) this.bytes -= snapshot.bytes;
    this.present = this.shown = undefined;
    this.dueAt = Math.min(this.dueAt, this.frame);
  }

  private take(): Kept | undefined {
    const { runtime, frame } = this;
    const listBytes = bytesOfLists(runtime);
    this.dueAt = frame + listBytes / COMPARED_BYTES_PER_FRAME;
    if (listBytes > RESERVE) return undefined;
    const snapshot = new Snapshot(runtime, this.kept.at(-1)?.snapshot);
    const recall = together(this.companions.map((remember) => remember()));
    return { frame, seconds: frame / runtime.rules.framesPerSecond, snapshot, recall };
  }

  private dropOldest(now: number): void {
    for (let [oldest, next] = this.kept; oldest && next; [oldest, next] = this.kept) {
      const age = now - next.seconds;
      if (age < (this.bytes > MOST_BYTES ? LEAST_SECONDS : MOST_SECONDS)) return;
      this.bytes -= oldest.snapshot.bytes;
      this.kept.shift();
    }
  }
}
