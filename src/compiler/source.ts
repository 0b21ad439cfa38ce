import type { Value } from '../project/model.ts';
import { asNumber, type Expression, type Local, type Type, type View } from './expression.ts';

const INITIAL: Record<Type, string> = {
  number: '0',
  maybeNaN: '0',
  string: "''",
  boolean: 'false',
  any: "''",
  unseen: "''",
};

const FUEL = 'thread.fuel';
/** In characters. Anything longer would not be inlined. */
const LONGEST_TWIN = 2500;

const localName = ({ index }: Local): string => `local${index}`;
export const initialValue = ({ type }: Local): string => INITIAL[type];

/** The text of one generated function, and the table through which it reaches strings, functions and objects. */
export class Source {
  private readonly table = new Map<string | object, string>();
  private readonly declarations = new Set<string>();
  private readonly scratches = new Map<Expression, string>();
  /** The fields that are held in locals in the code being written, and those locals. */
  private held: ReadonlyMap<string, string> = new Map();
  private readonly warp: boolean;
  private recurses = false;
  private isProper = false;

  constructor(warp: boolean) {
    this.warp = warp;
  }

  /** Roughly how much of JavaScript's own stack one call of the function takes. */
  get weight(): number {
    return 1 + (this.declarations.size >> 4);
  }

  bind(value: string | object): string {
    const name = this.table.get(value) ?? `bound${this.table.size}`;
    this.table.set(value, name);
    return name;
  }

  expression(given: Expression): string {
    const expression = this.plainest(given);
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
      case 'guess':
        return this.expression(this.guesses ? expression.quick : expression.proper);
      case 'properly':
        return this.properly(() => this.expression(expression.value));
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

  /** Writes code during which the numbers of these variables, and the thread's fuel, live in locals. */
  holding(variables: readonly Expression[], write: () => string): string {
    const names = variables.map((variable) => this.expression(variable));
    const held = new Map([...names.map((name) => [`${name}.number`, `${name}Number`] as const), [FUEL, 'fuel']]);
    this.held = held;
    const code = write();
    this.held = new Map();
    for (const local of held.values()) this.declarations.add(`let ${local} = 0;`);
    const fetch = [...held].map(([home, local]) => `${local} = ${home};`);
    const store = [...held].map(([home, local]) => `${home} = ${local};`);
    return `${fetch.join(' ')}\ntry {\n${code}\n} finally {\n${store.join(' ')}\n}`;
  }

  /** Burns the fuel of one loop turn, and tells whether it has run out. */
  get burnsOut(): string {
    return this.isHolding ? '(fuel = (fuel - 1) | 0) < 0' : `--${FUEL} < 0`;
  }

  /** Asks the clock for more fuel. */
  get mustPause(): string {
    return this.isHolding ? '(fuel = thread.refuel(fuel) | 0) < 0' : 'thread.mustPause()';
  }

  get isHolding(): boolean {
    return this.held.size > 0;
  }

  /** The name by which the function calls itself. */
  recursion(): string {
    this.recurses = true;
    return 'itself';
  }

  build<Generated>(parameters: readonly string[], body: string): Generated {
    const bindings = [...this.table.values()].map((name, index) => `const ${name} = table[${index}];`);
    const code = `(${parameters.join(', ')}) {\n${[...this.declarations, body].join('\n')}\n}`;
    // JavaScript never inlines a function into itself, but it does inline a twin.
    const functions =
      this.recurses && code.length < LONGEST_TWIN
        ? `const twin = (function ${code.replaceAll('itself(', 'first(')});\nconst first = (function ${code.replaceAll('itself(', 'twin(')});\nreturn first;`
        : `return (function itself${code});`;
    const text = ["'use strict';", ...bindings, functions];
    // oxlint-disable-next-line typescript/no-implied-eval -- This is the compiler; no text of a user is in the source.
    return new Function('table', text.join('\n'))([...this.table.keys()]);
  }

  /** Guesses double the code, which pays in hot loops, but would keep a custom block from being inlined. */
  private get guesses(): boolean {
    return this.isHolding && !this.isProper;
  }

  private properly(write: () => string): string {
    const { isProper } = this;
    this.isProper = true;
    const text = write();
    this.isProper = isProper;
    return text;
  }

  private at(home: string): string {
    return this.held.get(home) ?? home;
  }

  private read(name: string, view: View): string {
    const number = this.at(`${name}.number`);
    if (view === 'knownNumber') return number;
    if (view === 'isNumber') return `(${number} === ${number})`;
    const other = view === 'value' ? `${name}.other` : `+${name}.otherAsNumber()`;
    return `(${number} === ${number} ? ${number} : ${other})`;
  }

  private assign(name: string, given: Expression): string {
    const value = this.plainest(given);
    const number = this.at(`${name}.number`);
    const unlessNaN = (wanted: string, other: string) =>
      `((${number} = ${wanted}) !== ${number} && (${name}.other = ${other}))`;
    const asOther = (other: string) => `(${name}.other = ${other}, ${number} = NaN)`;
    if (value.kind === 'read' && value.view === 'value') {
      const from = this.expression(value.variable);
      return unlessNaN(this.read(from, 'knownNumber'), `${from}.other`);
    }
    if (value.kind === 'guess' && value.hope && this.guesses) {
      const hope = this.expression({ kind: 'scratch', type: 'maybeNaN' });
      const otherwise = this.properly(() => this.assign(name, value));
      return `((${hope} = ${this.expression(value.hope)}) === ${hope} ? (${number} = ${hope}) : ${otherwise})`;
    }
    const text = this.expression(value);
    if (value.type === 'number') return `(${number} = ${text})`;
    if (value.type === 'maybeNaN') return unlessNaN(text, 'NaN');
    if (value.type === 'string' || value.type === 'boolean') return asOther(text);
    const scratch = this.expression({ kind: 'scratch', type: value.type });
    return `(typeof (${scratch} = ${text}) === 'number' ? ${unlessNaN(`+${scratch}`, 'NaN')} : ${asOther(scratch)})`;
  }

  /** Only code without screen refresh is fast enough to gain from numerals. Elsewhere a text stays what was typed. */
  private plainest(value: Expression): Expression {
    return this.warp && value.kind === 'constant' && value.numeral ? asNumber(value) : value;
  }

  private constant(value: Value): string {
    if (typeof value === 'string') return this.bind(value);
    return Object.is(value, -0) ? '(-0)' : `(${value})`;
  }
}
