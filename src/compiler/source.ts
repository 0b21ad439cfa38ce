import type { Value } from '../project/model.ts';
import type { Expression, Local, Type } from './expression.ts';

const INITIAL: Record<Type, string> = { number: '0', maybeNaN: '0', string: "''", boolean: 'false', any: "''" };

export const localName = ({ index }: Local): string => `local${index}`;
export const initialValue = ({ type }: Local): string => INITIAL[type];

/** The text of one generated function, and the table through which it reaches strings, functions and objects. */
export class Source {
  private readonly table = new Map<string | object, string>();
  private readonly declarations = new Set<string>();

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

  build<Generated>(parameters: readonly string[], body: string): Generated {
    const bindings = [...this.table.values()].map((name, index) => `const ${name} = table[${index}];`);
    const text = [
      "'use strict';",
      ...bindings,
      `return (function (${parameters.join(', ')}) {`,
      ...this.declarations,
      body,
      '});',
    ];
    // oxlint-disable-next-line typescript/no-implied-eval -- This is the compiler; no text of a user is in the source.
    return new Function('table', text.join('\n'))([...this.table.keys()]);
  }

  private constant(value: Value): string {
    if (typeof value === 'string') return this.bind(value);
    return Object.is(value, -0) ? '(-0)' : `(${value})`;
  }
}
