import { toNumber } from '../engine/cast.ts';
import type { Value } from '../project/model.ts';
import type { Expression, Local, Type } from './expression.ts';

const INITIAL: Record<Type, string> = { number: '0', maybeNaN: '0', string: "''", boolean: 'false', any: "''" };

const isNumber = (value: string) => `(typeof ${value} === 'number' && ${value} === ${value})`;

const localName = ({ index }: Local): string => `local${index}`;
export const initialValue = ({ type }: Local): string => INITIAL[type];

/** The text of one generated function, and the table through which it reaches strings, functions and objects. */
export class Source {
  private readonly table = new Map<string | object, string>();
  private readonly declarations = new Set<string>();
  private readonly scratches = new Map<Expression, string>();
  /** The variables that are held in locals in the code being written. */
  private held = new Set<string>();

  /** Roughly how much of JavaScript's own stack one call of the function takes. */
  get weight(): number {
    return 1 + (this.declarations.size >> 4);
  }

  bind(value: string | object): string {
    const name = this.table.get(value) ?? `bound${this.table.size}`;
    this.table.set(value, name);
    return name;
  }

  expression(expression: Expression): string {
    switch (expression.kind) {
      case 'constant':
        return this.constant(expression.value);
      case 'bound':
        return this.bind(expression.value);
      case 'argument':
        return `input${expression.index}`;
      case 'local':
        this.declarations.add(`let ${localName(expression)} = ${initialValue(expression)};`);
        return localName(expression);
      case 'scratch': {
        const name = this.scratches.get(expression) ?? `scratch${this.scratches.size}`;
        this.scratches.set(expression, name);
        this.declarations.add(`let ${name};`);
        return name;
      }
      case 'read':
        return this.read(this.expression(expression.variable), expression.view);
      case 'assign':
        return this.assign(this.expression(expression.variable), expression.value);
      case 'own': {
        const name = `${expression.table}${expression.slot}`;
        this.declarations.add(`const ${name} = thread.sprite.${expression.table}[${expression.slot}];`);
        return name;
      }
      case 'code': {
        let text = `(${expression.text[0]}`;
        for (const [index, part] of expression.parts.entries())
          text += this.expression(part) + expression.text[index + 1];
        return `${text})`;
      }
    }
  }

  /**
   * Writes code during which variables live in two locals each: the value as a number, which needs no box and no test,
   * and what it really is, unless it is that number.
   */
  holding(variables: readonly Expression[], write: () => string): string {
    const names = [...new Set(variables.map((variable) => this.expression(variable)))];
    if (names.length === 0) return write();
    this.held = new Set(names);
    const fetch = names.map((name) => `${this.split(name, `${name}.value`)};`);
    const store = names.map((name) => `${name}.value = ${this.read(name, 'value')};`);
    const code = write();
    this.held = new Set();
    for (const name of names) this.declarations.add(`let ${name}Number = 0, ${name}Other;`);
    return `${fetch.join('\n')}\ntry {\n${code}\n} finally {\n${store.join('\n')}\n}`;
  }

  get isHolding(): boolean {
    return this.held.size > 0;
  }

  build<Generated>(parameters: readonly string[], body: string): Generated {
    const bindings = [...this.table.values()].map((name, index) => `const ${name} = table[${index}];`);
    const text = [
      "'use strict';",
      ...bindings,
      `return (function itself(${parameters.join(', ')}) {`,
      ...this.declarations,
      body,
      '});',
    ];
    // oxlint-disable-next-line typescript/no-implied-eval -- This is the compiler; no text of a user is in the source.
    return new Function('table', text.join('\n'))([...this.table.keys()]);
  }

  private read(name: string, view: 'value' | 'number' | 'isNumber'): string {
    if (this.held.has(name)) {
      if (view === 'number') return `${name}Number`;
      return view === 'isNumber' ? `(${name}Other === undefined)` : `(${name}Other ?? ${name}Number)`;
    }
    const value = `${name}.value`;
    if (view === 'value') return value;
    return view === 'isNumber'
      ? isNumber(value)
      : `(${isNumber(value)} ? ${value} : +${this.bind(toNumber)}(${value}))`;
  }

  private assign(name: string, value: Expression): string {
    const text = this.expression(value);
    if (!this.held.has(name)) return `(${name}.value = ${text})`;
    if (value.type === 'number') return `(${name}Number = ${text}, ${name}Other = undefined)`;
    if (value.kind === 'constant')
      return `(${name}Number = ${this.constant(toNumber(value.value))}, ${name}Other = ${text})`;
    if (value.kind === 'read' && this.held.has(this.expression(value.variable))) {
      const from = this.expression(value.variable);
      return `(${name}Number = ${from}Number, ${name}Other = ${from}Other)`;
    }
    const scratch = this.expression({ kind: 'scratch', type: value.type });
    if (value.type !== 'maybeNaN') return `(${scratch} = ${text}, ${this.split(name, scratch)})`;
    const whenNaN = `(${name}Number = 0, ${name}Other = NaN)`;
    return `((${scratch} = ${text}) === ${scratch} ? (${name}Number = ${scratch}, ${name}Other = undefined) : ${whenNaN})`;
  }

  private split(name: string, value: string): string {
    const other = `(${name}Number = +${this.bind(toNumber)}(${value}), ${name}Other = ${value})`;
    return `(${isNumber(value)} ? (${name}Number = +${value}, ${name}Other = undefined) : ${other})`;
  }

  private constant(value: Value): string {
    if (typeof value === 'string') return this.bind(value);
    return Object.is(value, -0) ? '(-0)' : `(${value})`;
  }
}
