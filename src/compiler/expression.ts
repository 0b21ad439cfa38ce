import { toBoolean, toNumber } from '../engine/cast.ts';
import type { Value } from '../project/model.ts';

/** `number` is never NaN; `maybeNaN` is a number that arithmetic has just made. */
export type Type = 'number' | 'maybeNaN' | 'string' | 'boolean' | 'any';

type Form =
  | { readonly kind: 'constant'; readonly value: Value }
  | { readonly kind: 'code'; readonly text: readonly string[]; readonly parts: readonly Expression[] }
  /** A function or object that the generated code reaches through its table. */
  | { readonly kind: 'bound'; readonly value: object }
  /** A variable or list of which each clone has its own. */
  | { readonly kind: 'own'; readonly table: 'variables' | 'lists'; readonly slot: number }
  | { readonly kind: 'argument'; readonly index: number }
  | { readonly kind: 'local'; readonly index: number };

export type Expression = Form & {
  readonly type: Type;
  /** May draw a random number, so it must run exactly when Scratch would run it. */
  readonly draws?: boolean;
};

export type Local = Extract<Expression, { kind: 'local' }>;

export function constant(value: Value): Expression {
  if (typeof value === 'number') return { kind: 'constant', value, type: Number.isNaN(value) ? 'maybeNaN' : 'number' };
  return { kind: 'constant', value, type: typeof value === 'string' ? 'string' : 'boolean' };
}

export const bound = (value: object): Expression => ({ kind: 'bound', value, type: 'any' });

export function code(type: Type, text: readonly string[], parts: readonly Expression[]): Expression {
  return { kind: 'code', type, text, parts, draws: parts.some((part) => part.draws) };
}

type Part = Expression | ((...parameters: never[]) => unknown);

/**
 * JavaScript with holes: js('maybeNaN')`${a} + ${b}`. A hole takes an expression or a function, never a string,
 * so nothing that a user typed can become source code. `thread` is the running thread.
 */
export const js =
  (type: Type) =>
  (text: TemplateStringsArray, ...parts: Part[]): Expression =>
    code(
      type,
      text,
      parts.map((part) => (typeof part === 'function' ? bound(part) : part)),
    );

export const drawing = (expression: Expression): Expression => ({ ...expression, draws: true });

export const isNumeric = ({ type }: Expression): boolean => type === 'number' || type === 'maybeNaN';

export function asNumber(value: Expression): Expression {
  if (value.kind === 'constant') return constant(toNumber(value.value));
  if (value.type === 'number') return value;
  return js('number')`${toNumber}(${value})`;
}

export function asString(value: Expression): Expression {
  if (value.kind === 'constant') return constant(String(value.value));
  return value.type === 'string' ? value : js('string')`'' + ${value}`;
}

export function asBoolean(value: Expression): Expression {
  if (value.kind === 'constant') return constant(toBoolean(value.value));
  return value.type === 'boolean' ? value : js('boolean')`${toBoolean}(${value})`;
}

export const CASTS = { number: asNumber, string: asString, boolean: asBoolean, any: (value: Expression) => value };
