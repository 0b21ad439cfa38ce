import type { Thread } from '../engine/thread.ts';
import type { Value } from '../project/model.ts';
import type { Expression } from './expression.ts';
import { extendTrail, type Frame, isRecursing, NONE, type Outcome, type Phase, type Place } from './frames.ts';
import { variablesToHold } from './holding.ts';
import { initialValue, Source } from './source.ts';
import { innerStacks, type Loop, type Stack, type Statement, type Step } from './tree.ts';
import type { Style } from './workshop.ts';

/** Takes the thread, the depth of JavaScript's stack, the trail (only with screen refresh) and the custom block's inputs. */
export type Callable = (thread: Thread, ...rest: never[]) => Outcome;

/** A custom block. Calls go through this object, so that it can be compiled late, and again after an edit. */
export interface Procedure {
  plain: Callable | undefined;
  warp: Callable | undefined;
  /** Gives the code of a variant that is missing, and puts it in its place. */
  readonly link: (variant: 'plain' | 'warp') => Callable;
}

export interface Surroundings extends Style {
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

const inputNames = (length: number) => Array.from({ length }, (_, index) => `input${index}`);

const KEEP_WAITING = 'return thread.keepWaiting(frame);';

const hasLoop = (stack: Stack): boolean =>
  stack.some(({ action }) => action.kind === 'loop' || innerStacks(action).some(hasLoop));

/** A statement that the code is inside of, and where it goes on afterwards. */
type Level = readonly [Statement, Phase];

/** Gives the `case` label of a place in a resumable stack. Plain code has none. */
type Labeller = (statement: Statement, phase: Phase) => number;

/**
 * Writes plain loops and calls. To pause, the code hands the thread a frame for each level it is in, and returns.
 * Nothing ever jumps back into it: each stack has a second form, a `switch`, that goes on from a frame.
 */
class Emitter {
  readonly source: Source;
  readonly inputs: string[];
  private readonly surroundings: Surroundings;
  /** Of the custom block whose function this is. */
  private readonly proccode: string | undefined;

  constructor(surroundings: Surroundings, proccode?: string) {
    this.proccode = proccode;
    this.source = new Source(surroundings.warp);
    this.surroundings = surroundings;
    this.inputs = inputNames(surroundings.inputCount);
  }

  stack(stack: Stack, around: readonly Level[], label?: Labeller): string {
    const write = (statement: Statement) =>
      this.haltingPoint(statement, 'halt', around, label) + this.statement(statement, around, label);
    return stack.map(write).join('\n');
  }

  pause(levels: readonly Level[]): string {
    const { source, surroundings } = this;
    const places = levels.map(([{ block }, phase]): Place => ({ block, phase, warp: surroundings.warp }));
    const locals = levels.map(([statement, phase]) =>
      (phase === 'after' ? [] : statement.locals).map((local) => source.expression(local)),
    );
    // What is empty is left out, since JavaScript inlines only short functions.
    const listOf = (names: readonly string[]) => (names.length > 0 ? `[${names.join(', ')}]` : source.bind(NONE));
    const parts = [listOf(this.inputs), listOf(locals.flat().length > 0 ? locals.map(listOf) : [])];
    if (!surroundings.warp) parts.push('trail');
    while (parts.at(-1) === source.bind(NONE)) parts.pop();
    return `return thread.pause(${[source.bind(places), ...parts].join(', ')});`;
  }

  private haltingPoint(statement: Statement, phase: Phase, around: readonly Level[], label?: Labeller): string {
    if (!this.surroundings.stepping || !statement.halts) return '';
    const halt = `if (thread.haltsAt(${this.source.bind(statement.block)})) ${this.pause([[statement, phase], ...around])}\n`;
    return label ? `${halt}case ${label(statement, phase)}:\n` : halt;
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
    const { source, surroundings } = this;
    const giveWay = this.pause([[statement, 'turn'], ...around]);
    const goesOn = surroundings.warp && !loop.waits;
    const endOfTurn = () => (goesOn ? `if (${source.burnsOut} && ${source.mustPause}) ${giveWay}` : giveWay);
    const retest = () => (loop.waits ? '' : this.haltingPoint(statement, 'retest', around));
    const steps = this.steps(statement, around, label);
    const inside = () => this.stack(loop.body, [[statement, 'body'], ...around]);
    const turn = () => `${inside()}\n${endOfTurn()}\n${retest()}`;
    const test = () => source.expression(loop.test);
    const turns = () => {
      if (!goesOn || surroundings.stepping || hasLoop(loop.body)) return `while (${test()}) {\n${turn()}\n}`;
      // With no call in the innermost loop, JavaScript moves what does not change out of it.
      const innermost = `do {\nif (!${test()}) break turns;\n${inside()}\n} while (!(${source.burnsOut}));`;
      return `turns: for (;;) {\n${innermost}\nif (${source.mustPause}) ${giveWay}\n}`;
    };
    const held = goesOn && surroundings.optimised && !source.isHolding ? variablesToHold(loop) : undefined;
    const whileLoop = () => (held ? source.holding(held, turns) : turns());
    let entries = '';
    if (label) {
      const [body, turned] = [label(statement, 'body'), label(statement, 'turn')];
      entries = `case ${body}: if (entry === ${body}) ${endOfTurn()}\ncase ${turned}:`;
      if (retest())
        entries += ` if (entry === ${body} || entry === ${turned}) ${retest()}case ${label(statement, 'retest')}:`;
    }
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
    const variant = warp ? 'warp' : 'plain';
    const procedure = isItself ? '' : source.bind(surroundings.procedure(step.proccode));
    // The call itself only ever meets the finished code, so that JavaScript can inline it.
    const callee = isItself ? source.recursion() : `(${procedure}.${variant} ?? ${procedure}.link('${variant}'))`;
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

/** Works out values, up to the first call of a custom block. */
export function emitValues(steps: readonly Step[], values: readonly Expression[], inputCount: number) {
  const source = new Source(false);
  const lines: string[] = [];
  for (const step of steps) {
    if (step.kind === 'call') break;
    lines.push(`${source.expression(step.local)} = ${source.expression(step.value)};`);
  }
  if (lines.length === steps.length) lines.push(...values.map((value) => `${source.expression(value)};`));
  return source.build<(thread: Thread, ...inputs: Value[]) => void>(
    ['thread', ...inputNames(inputCount)],
    lines.join('\n'),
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
      const kept = `(frame.locals[${index}] ?? ${initialValue(local)})`;
      // The plus tells JavaScript that a loop's counter needs no box.
      const saved = local === result ? 'result' : local.type === 'number' ? `+${kept}` : kept;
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
