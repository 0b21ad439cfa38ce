import type { Trigger } from '../../blocks/define.ts';
import { definitionOf } from '../../blocks/index.ts';
import { type ListData, listData, type VariableData, variableData } from '../engine/data.ts';
import type { Thread } from '../engine/thread.ts';
import type { Field, Script, Target, Value } from '../project/model.ts';
import { definedBy, definitionsOf, type Signature } from '../project/procedures.ts';
import { type Callable, emitProcedure, emitResumable, type Procedure, type Resumable } from './emit.ts';
import { bound, type Expression } from './expression.ts';
import type { Frame, Outcome, Place } from './frames.ts';
import { lowerScript, type Scope } from './lower.ts';
import { innerStacks, type Stack } from './tree.ts';

interface Globals {
  readonly variables: readonly VariableData[];
  readonly lists: readonly ListData[];
}

interface CompiledStack {
  readonly script: Script;
  readonly statements: Stack;
  readonly inputCount: number;
  plain?: Resumable;
  warp?: Resumable;
}

/** A script's stacks, by the id of each block in them. */
type CompiledScript = ReadonlyMap<string, CompiledStack>;

export interface Hat {
  readonly block: string;
  readonly opcode: string;
  readonly trigger: Trigger;
  /** The key, message or backdrop that it waits for, in capitals. */
  readonly awaits: string | undefined;
}

function hatOf({ blocks: [block], stray }: Script): Hat[] {
  const trigger = block && definitionOf(block.opcode)?.trigger;
  if (!trigger || stray) return [];
  const [field] = Object.values(block.fields);
  return [{ block: block.id, opcode: block.opcode, trigger, awaits: field && String(field.value).toUpperCase() }];
}

/** One target's scripts as JavaScript. Each is compiled when it first runs, and again only after it was edited. */
export class Program implements Scope {
  hats: readonly Hat[] = [];
  private target: Target;
  private readonly globals: Globals;
  private definitions = new Map<string, { script: Script; signature: Signature }>();
  private procedures = new Map<string, Procedure>();
  private compiled = new WeakMap<Script, CompiledScript>();
  private stacks: CompiledScript | undefined;
  /** Everything outside a script that its code depends on. */
  private layout = '';

  constructor(target: Target, globals: Globals) {
    this.target = target;
    this.globals = globals;
    this.load(target);
  }

  /** Takes up an edit, to the target or to the stage's variables. */
  load(target: Target): void {
    const earlier = this.definitions;
    this.target = target;
    this.definitions = definitionsOf(target);
    this.hats = target.scripts.flatMap(hatOf);
    this.stacks = undefined;
    const data = [target.variables, target.lists, this.globals.variables, this.globals.lists];
    const signatures = [...this.definitions.values()].map(({ signature }) => signature);
    const layout = JSON.stringify([data.map((table) => table.map(({ id }) => id)), signatures]);
    if (layout !== this.layout) {
      this.layout = layout;
      this.compiled = new WeakMap();
      this.procedures = new Map();
    }
    for (const [proccode, procedure] of this.procedures) {
      if (this.definitions.get(proccode)?.script !== earlier.get(proccode)?.script) this.unlink(procedure, proccode);
    }
  }

  /** Goes on from a frame to the end of its stack. If an edit took its block away, the stack has ended. */
  resume(thread: Thread, frame: Frame, result: Value): Outcome {
    const { block, phase, warp } = frame.place;
    const stack = this.stackOf(block, thread.loose);
    if (!stack) return undefined;
    const { entries, run } = (warp ? stack.warp : stack.plain) ?? this.emit(stack, warp);
    const entry = entries.get(block)?.get(phase);
    return entry === undefined ? undefined : run(thread, entry, frame, result);
  }

  scriptOf(block: string): Script | undefined {
    return this.stackOf(block)?.script;
  }

  /** Whether nothing is left to do in the stack once that place is reached. */
  isAtEnd({ block, phase }: Place, loose: Script | undefined): boolean {
    const last = this.stackOf(block, loose)?.statements.at(-1);
    if (last?.block !== block) return false;
    return phase === 'after' || (phase === last.steps.length - 1 && last.action.kind === 'nothing');
  }

  data(table: 'variables' | 'lists', { id, value }: Field): Expression {
    const name = String(value);
    type Named = { readonly id: string; readonly name: string };
    for (const matches of [(data: Named) => data.id === id, (data: Named) => data.name === name]) {
      const slot = this.target.isStage ? -1 : this.target[table].findIndex(matches);
      if (slot >= 0) return { kind: 'own', table, slot, type: 'any' };
      const global = this.globals[table].find(matches);
      if (global) return bound(global);
    }
    // Opening a file makes the variables that it lacks, so this block has only just lost its own.
    return bound(table === 'lists' ? listData('', name, []) : variableData('', name, 0));
  }

  signature(proccode: string): Signature | undefined {
    return this.definitions.get(proccode)?.signature;
  }

  private stackOf(block: string, loose?: Script): CompiledStack | undefined {
    this.stacks ??= new Map(this.target.scripts.flatMap((script) => [...this.compile(script)]));
    return (loose && this.compile(loose).get(block)) ?? this.stacks.get(block);
  }

  private compile(script: Script): CompiledScript {
    const known = this.compiled.get(script);
    if (known) return known;
    const stacks = new Map<string, CompiledStack>();
    const inputCount = definedBy(script)?.parameters.length ?? 0;
    const pending = [lowerScript(script, this)];
    for (const statements of pending) {
      const stack: CompiledStack = { script, statements, inputCount };
      for (const { block, action } of statements) {
        stacks.set(block, stack);
        pending.push(...innerStacks(action));
      }
    }
    this.compiled.set(script, stacks);
    return stacks;
  }

  private emit(stack: CompiledStack, warp: boolean): Resumable {
    const resumable = emitResumable(stack.statements, {
      warp,
      inputCount: stack.inputCount,
      procedure: this.procedure,
    });
    stack[warp ? 'warp' : 'plain'] = resumable;
    return resumable;
  }

  private readonly procedure = (proccode: string): Procedure => {
    const known = this.procedures.get(proccode);
    if (known) return known;
    const procedure: Procedure = { plain: this.stub(proccode, 'plain'), warp: this.stub(proccode, 'warp') };
    this.procedures.set(proccode, procedure);
    return procedure;
  };

  private unlink(procedure: Procedure, proccode: string): void {
    procedure.plain = this.stub(proccode, 'plain');
    procedure.warp = this.stub(proccode, 'warp');
  }

  /** Compiles a custom block on its first call, and puts the code in its own place. */
  private stub(proccode: string, variant: keyof Procedure): Callable {
    return (...parameters) => {
      const stack = this.stackOf(this.definitions.get(proccode)?.script.blocks[0]?.id ?? '');
      const [definition, ...body] = stack?.statements ?? [];
      if (!stack || !definition) return '';
      const surroundings = { warp: variant === 'warp', inputCount: stack.inputCount, procedure: this.procedure };
      const callable = emitProcedure(proccode, definition, body, surroundings);
      this.procedure(proccode)[variant] = callable;
      return callable(...parameters);
    };
  }
}
