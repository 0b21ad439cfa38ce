import type { BlockAddress } from '../engine/events.ts';
import type { Runtime } from '../engine/runtime.ts';
import type { Supervisor } from '../engine/supervisor.ts';
import type { Thread } from '../engine/thread.ts';
import type { Project } from '../project/model.ts';
import { allTargets } from '../project/targets.ts';
import { haltingBlocks } from './breakpoints.ts';
import { History } from './history.ts';

/** What the project does next: play on, play to the next block or the end of the frame, or nothing. */
export type Goal = 'play' | 'block' | 'frame' | 'paused';

/** A thread that stands before a block. */
export interface Halt extends BlockAddress {
  readonly thread: Thread;
}

/** What a snapshot takes for granted. Other edits, such as those of scripts, leave the past usable. */
const castOf = (project: Project) =>
  JSON.stringify([
    project.stageSize,
    allTargets(project).map(({ id, costumes, variables, lists }) => [
      id,
      costumes.length,
      [...variables, ...lists].map((data) => data.id),
    ]),
  ]);

/** Pauses, steps and rewinds a runtime, under either clock, and changes nothing about what its scripts do. */
export class Debugger implements Supervisor {
  readonly runtime: Runtime;
  readonly history: History;
  goal: Goal = 'play';
  private readonly listeners = new Set<() => void>();
  private readonly keepsEarlierRuns: boolean;
  private project: Project;
  private breakpoints: readonly BlockAddress[] = [];
  private halting = new Map<string, Set<string>>();
  /** The one thread that a step is about. */
  private followed: Thread | undefined;
  private wasBusy = false;

  /** The green flag begins the history afresh, unless `keepsEarlierRuns`. */
  constructor(runtime: Runtime, { keepsEarlierRuns = false } = {}) {
    this.runtime = runtime;
    this.project = runtime.capture();
    this.history = new History(runtime);
    this.keepsEarlierRuns = keepsEarlierRuns;
    runtime.supervisor = this;
  }

  get isPaused(): boolean {
    return this.goal === 'paused';
  }

  get halt(): Halt | undefined {
    const thread = this.runtime.scheduler.held;
    const blockId = thread?.isHalted && thread.status === 'running' ? thread.frames.at(-1)?.place.block : undefined;
    return thread && blockId !== undefined ? { thread, targetId: thread.sprite.target.id, blockId } : undefined;
  }

  /** Calls the listener when the project has paused, gone on or gone back. Gives the way to unsubscribe. */
  onChange(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  setBreakpoints(breakpoints: readonly BlockAddress[]): void {
    this.breakpoints = breakpoints;
    this.halting = haltingBlocks(this.project, breakpoints);
    if (this.halting.size > 0) this.setStepping(true);
  }

  pause(): void {
    if (this.isPaused) return;
    this.aimFor('paused');
    this.settle();
  }

  resume(): void {
    this.goOn('play');
  }

  stepFrame(): void {
    this.goOn('frame');
  }

  /** To the next block of any script. With a thread, to its next block, while the others run as they would. */
  stepBlock(followed?: Thread): void {
    this.followed = followed;
    this.setStepping(true);
    this.goOn('block');
  }

  /** Takes an index into `history.moments`. */
  rewindTo(moment: number): void {
    this.pause();
    this.history.goTo(moment);
    this.announce();
  }

  haltsAt(thread: Thread, block: string): boolean {
    const { followed } = this;
    const isAwaited = this.goal === 'block' && (thread === followed || !this.isUnderWay(followed));
    if (!isAwaited && !this.halting.get(thread.sprite.target.id)?.has(block)) return false;
    this.aimFor('paused');
    return true;
  }

  halted(): void {
    this.settle();
  }

  frameEnded(): void {
    const { runtime } = this;
    const isBusy = runtime.isRunning || [...runtime.troupe.roles.values()].some(({ ran }) => ran.size > 0);
    if (isBusy || this.wasBusy) this.history.record();
    this.wasBusy = isBusy;
    if (this.goal === 'frame') this.pause();
    // No thread is halted between two frames, so only now can the halting points go.
    else if (this.goal === 'play' && this.halting.size === 0) this.setStepping(false);
  }

  started(): void {
    if (this.keepsEarlierRuns) return;
    this.history.clear();
    this.history.record();
    this.announce();
  }

  edited(project: Project): void {
    const isRecast = castOf(project) !== castOf(this.project);
    this.project = project;
    this.setBreakpoints(this.breakpoints);
    if (isRecast) this.history.clear();
    this.announce();
  }

  private isUnderWay(thread: Thread | undefined): boolean {
    return thread !== undefined && thread.status !== 'done' && this.runtime.scheduler.threads.includes(thread);
  }

  private setStepping(stepping: boolean): void {
    const { workshop } = this.runtime;
    if (workshop.style.stepping !== stepping) workshop.restyle({ stepping });
  }

  private aimFor(goal: Goal): void {
    this.goal = goal;
    this.runtime.clock.standStill?.(goal === 'paused');
  }

  private goOn(goal: Goal): void {
    this.history.forgetFuture();
    this.aimFor(goal);
    this.runtime.events.emit('wake', undefined);
    this.announce();
  }

  private settle(): void {
    this.history.reachPresent();
    this.announce();
  }

  private announce(): void {
    if (this.isPaused) this.runtime.events.emit('wake', undefined);
    for (const listener of this.listeners) listener();
  }
}
