import type { Thread } from '../engine/thread.ts';
import type { Value } from '../project/model.ts';
import { extendTrail, type Frame, isRecursing, type Outcome, type Phase, type Place } from './frames.ts';
import { variablesToHold } from './holding.ts';
import { initialValue, Source } from './source.ts';
import type { Loop, Stack, Statement, Step } from './tree.ts';

/** Takes the thread, the depth of JavaScript's stack, the trail (only with screen refresh) and the custom block's inputs. */
export type Callable = (thread: Thread, ...rest: never[]) => Outcome;

/** A custom block. Calls go through this object, so that it can be compiled late, and again after an edit. */
export interface Procedure {
  plain: Callable;
  warp: Callable;
}

export interface Surroundings {
  readonly warp: boolean;
  readonly inputCount: number;
  readonly procedure: (proccode: string) => Procedure;
}

export interface Resumable {
  /** The number of each place in the stack, by block id and phase. */
  readonly entries: ReadonlyMap<string, ReadonlyMap<Phase, number>>;
  readonly run: (thread: Thread, entry: number, frame: Frame, result: Value) => Outcome;
}

/** Calls nest this deep on JavaScript's stack before they move to the heap. Browsers allow about ten times as many. */
const MAX_DEPTH = 600;

const KEEP_WAITING = 'return thread.keepWaiting(frame);';

/** A statement that the code is inside of, and where it goes on afterwards. */
type Level = readonly [Statement, Phase];

/** Gives the `case` label of a place in a resumable stack. Plain code has none. */
type Labeller = (statement: Statement, phase: Phase) => number;

/**
 * Writes plain loops and calls. To pause, the code hands the thread a frame for each level it is in, and returns.
 * Nothing ever jumps back into it: each stack has a second form, a `switch`, that goes on from a frame.
 */
class Emitter {
  readonly source = new Source();
  readonly inputs: string[];
  private readonly surroundings: Surroundings;
  /** Of the custom block whose function this is. */
  private readonly proccode: string | undefined;

  constructor(surroundings: Surroundings, proccode?: string) {
    this.proccode = proccode;
    this.surroundings = surroundings;
    this.inputs = Array.from({ length: surroundings.inputCount }, (_, index) => `input${index}`);
  }

  stack(stack: Stack, around: readonly Level[], label?: Labeller): string {
    return stack.map((statement) => this.statement(statement, around, label)).join('\n');
  }

  pause(levels: readonly Level[]): string {
    const { source, surroundings } = this;
    const places = levels.map(([{ block }, phase]): Place => ({ block, phase, warp: surroundings.warp }));
    const locals = levels.map(([statement, phase]) =>
      phase === 'after' ? '[]' : `[${statement.locals.map((local) => source.expression(local)).join(', ')}]`,
    );
    const trail = surroundings.warp ? '[]' : 'trail';
    return `return thread.pause(${source.bind(places)}, [${this.inputs.join(', ')}], ${trail}, [${locals.join(', ')}]);`;
  }

  private statement(statement: Statement, around: readonly Level[], label?: Labeller): string {
    const { action } = statement;
    if (action.kind === 'loop') return this.loop(statement, action, around, label);
    const { source } = this;
    const pause = (phase: Phase) => this.pause([[statement, phase], ...around]);
    const steps = this.steps(statement, around, label);
    const after = () => (label ? `case ${label(statement, 'after')}:` : '');
    switch (action.kind) {
      case 'nothing':
        return steps + after();
      case 'return':
        return `${steps}return ${source.expression(action.value)};`;
      case 'do': {
        const effect = `${steps}${source.expression(action.effect)};`;
        return action.interrupts ? `${effect}\nif (thread.status !== 'running') ${pause('after')}\n${after()}` : effect;
      }
      case 'if': {
        const branch = (stack: Stack) => `{\n${this.stack(stack, [[statement, 'after'], ...around])}\n}`;
        const otherwise = action.no.length > 0 ? ` else ${branch(action.no)}` : '';
        return `${steps}if (${source.expression(action.test)}) ${branch(action.yes)}${otherwise}\n${after()}`;
      }
      case 'timed': {
        const begun = `(${source.expression(action.memory)} = ${source.expression(action.start)}) !== undefined`;
        const start = `${steps}if (${begun}) ${pause('poll')}`;
        if (!label) return start;
        const poll = label(statement, 'poll');
        return `${start}\ncase ${poll}: if (entry === ${poll} && !${source.expression(action.isOver)}) ${KEEP_WAITING}`;
      }
    }
  }

  private loop(statement: Statement, loop: Loop, around: readonly Level[], label?: Labeller): string {
    const { source } = this;
    const giveWay = this.pause([[statement, 'turn'], ...around]);
    const endOfTurn =
      this.surroundings.warp && !loop.waits ? `if (--thread.fuel < 0 && thread.mustPause()) ${giveWay}` : giveWay;
    const steps = this.steps(statement, around, label);
    const turn = () => `${this.stack(loop.body, [[statement, 'body'], ...around])}\n${endOfTurn}`;
    const test = () => source.expression(loop.test);
    const held = this.surroundings.warp && !source.isHolding ? variablesToHold(loop) : [];
    const whileLoop = () => source.holding(held, () => `while (${test()}) {\n${turn()}\n}`);
    const body = label?.(statement, 'body');
    const entries = label ? `case ${body}: if (entry === ${body}) ${endOfTurn}\ncase ${label(statement, 'turn')}:` : '';
    if (loop.setUp) return `${steps}${source.expression(loop.setUp)};\n${entries} ${whileLoop()}`;
    if (steps === '' && loop.waits && label) {
      const again = `entry === ${label(statement, 'turn')}`;
      return `${entries} if (${test()}) { if (${again}) ${KEEP_WAITING} ${giveWay} }`;
    }
    if (steps === '') return `${entries} ${whileLoop()}`;

    // The test calls custom blocks, so a thread can come back to the middle of it.
    const labelOf = ({ kind }: Step, index: number) =>
      label && kind === 'call' ? `case ${label(statement, index)}:` : '';
    const calls = statement.steps.map(labelOf).join(' ');
    const beforeTest = label ? `switch (entry) {\ndefault: ${steps}}\nentry = 0;\n` : steps;
    return `${entries} ${calls} for (;;) {\n${beforeTest}if (!${test()}) break;\n${turn()}\n}`;
  }

  private steps(statement: Statement, around: readonly Level[], label?: Labeller): string {
    const lines = statement.steps.map((step, index) => {
      if (step.kind === 'keep')
        return `${this.source.expression(step.local)} = ${this.source.expression(step.value)};\n`;
      const call = `if ((${this.call(step)}) === null) ${this.pause([[statement, index], ...around])}\n`;
      return label ? `${call}case ${label(statement, index)}:\n` : call;
    });
    return lines.join('');
  }

  private call(step: Extract<Step, { kind: 'call' }>): string {
    const { source, surroundings } = this;
    const warp = step.warp || surroundings.warp;
    const trail = warp ? [] : [`${source.bind(extendTrail)}(trail, ${source.bind(step.proccode)}, ${step.nesting})`];
    const inputs = ['thread', 'depth', ...trail, ...step.inputs.map((input) => source.expression(input))];
    const isItself = warp === surroundings.warp && step.proccode === this.proccode;
    const callee = isItself
      ? 'itself'
      : `${source.bind(surroundings.procedure(step.proccode))}.${warp ? 'warp' : 'plain'}`;
    const call = `${callee}(${inputs.join(', ')})`;
    // Scratch counts a call only when it is made without screen refresh already.
    const counted = warp && !surroundings.warp ? `(thread.fuel++, ${call})` : call;
    return step.result ? `${source.expression(step.result)} = ${counted}` : counted;
  }
}

/** A custom block from its beginning. `definition` is its hat, and `body` the rest of its script. */
export function emitProcedure(
  proccode: string,
  definition: Statement,
  body: Stack,
  surroundings: Surroundings,
): Callable {
  const emitter = new Emitter(surroundings, proccode);
  const { source } = emitter;
  const code = emitter.stack(body, []);
  const reasons = [
    '(--thread.fuel < 0 && thread.mustPause())',
    ...(surroundings.warp ? [] : [`${source.bind(isRecursing)}(trail)`]),
    `((depth += ${source.weight}) > ${MAX_DEPTH} && thread.mustMoveToHeap())`,
  ];
  const entrance = `if (${reasons.join(' || ')}) ${emitter.pause([[definition, 'after']])}`;
  return source.build(
    ['thread', 'depth', ...(surroundings.warp ? [] : ['trail']), ...emitter.inputs],
    `${entrance}\n${code}\nreturn '';`,
  );
}

/** A stack from any of its places to its end. */
export function emitResumable(stack: Stack, surroundings: Surroundings): Resumable {
  const emitter = new Emitter(surroundings);
  const { source } = emitter;
  const entries = new Map(
    stack.map(({ block }, index) => [block, new Map<Phase, number>(index ? [] : [['start', 0]])]),
  );
  const restorations: string[] = [];

  const label: Labeller = (statement, phase) => {
    const known = entries.get(statement.block)?.get(phase);
    if (known !== undefined) return known;
    const entry = restorations.length + 1;
    entries.get(statement.block)?.set(phase, entry);
    const step = typeof phase === 'number' ? statement.steps[phase] : undefined;
    const result = step?.kind === 'call' ? step.result : undefined;
    const locals = (phase === 'after' ? [] : statement.locals).map((local, index) => {
      // An edit may have given the block more locals than the frame holds.
      const saved = local === result ? 'result' : `frame.locals[${index}] ?? ${initialValue(local)}`;
      return `${source.expression(local)} = ${saved};`;
    });
    restorations.push(locals.length > 0 ? `case ${entry}: ${locals.join(' ')} break;\n` : '');
    return entry;
  };

  const code = emitter.stack(stack, [], label);
  const body = [
    'const depth = 0, { trail } = frame;',
    ...emitter.inputs.map((name, index) => `const ${name} = frame.inputs[${index}] ?? '';`),
    `switch (entry) {\n${restorations.join('')}}`,
    `switch (entry) {\ncase 0:\n${code}\n}`,
  ];
  return { entries, run: source.build(['thread', 'entry', 'frame', 'result'], body.join('\n')) };
}
