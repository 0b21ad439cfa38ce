import { type Recall, rememberFields } from './memory.ts';

/** Where time comes from, and how much may run in one go. The replay clock counts; the live clock measures. */
export interface Clock {
  /** Milliseconds, from any start. */
  now(): number;
  /** Milliseconds since 1970. */
  date(): number;
  /** What to add to `date()` for the local time. */
  zoneOffset(): number;
  allowsPass(passesMade: number): boolean;
  /** Asked between two threads: whether the page needs its turn before the frame goes on. */
  needsBreak(): boolean;
  /** A thread has had its step. */
  stepped?(): void;
  /** How many loop turns and calls a thread may make before it asks `refuel`. */
  firstFuel(): number;
  /** How many more turns a loop that only calculates may make before it asks. */
  readonly overdraft: number;
  /** More fuel; or `hold`, to go on with this thread after the page's turn; or `give way`, to let the others run. */
  refuel(): number | 'hold' | 'give way';
  /** A clock that runs by itself stops for the debugger. */
  standStill?(still: boolean): void;
  remember(): Recall;
}

const REPLAY_DATE = Date.UTC(2030, 0, 1, 12);
export const PASSES_PER_FRAME = 20;
const TURNS_IN_ONE_GO = 10_000_000;

export const FRAMES_PER_SECOND = 30;

/** Gives one result on every device, at any speed: time stands still within a frame, and work is counted. */
export class ReplayClock implements Clock {
  readonly overdraft = 0;
  frame = 0;
  private spentFrame = -1;

  now(): number {
    return Math.floor((this.frame * 1000) / FRAMES_PER_SECOND);
  }

  date(): number {
    return REPLAY_DATE + this.now();
  }

  zoneOffset(): number {
    return 0;
  }

  allowsPass(passesMade: number): boolean {
    return passesMade < PASSES_PER_FRAME && this.spentFrame !== this.frame;
  }

  needsBreak(): boolean {
    return false;
  }

  firstFuel(): number {
    return TURNS_IN_ONE_GO;
  }

  refuel(): 'give way' {
    this.spentFrame = this.frame;
    return 'give way';
  }

  remember(): Recall {
    return rememberFields(this);
  }
}
