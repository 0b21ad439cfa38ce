import { type Expression, isNumeric } from './expression.ts';
import { type Action, innerStacks, type Loop } from './tree.ts';

/** More would not fit the processor's registers, and each costs time on the way into the loop and out. */
const MOST_HELD = 24;

function expressionsOf(action: Action): (Expression | undefined)[] {
  switch (action.kind) {
    case 'do':
      return [action.effect];
    case 'if':
      return [action.test];
    case 'loop':
      return [action.setUp, action.test];
    case 'timed':
      return [action.start];
    case 'return':
      return [action.value];
    default:
      return [];
  }
}

const identity = (variable: Expression) => (variable.kind === 'bound' ? variable.value : JSON.stringify(variable));

/**
 * The variables that a loop can hold in locals: those that it reads or sets as numbers. Nothing can be held if it calls
 * a custom block or peeks, since then others could see that the variables are out of date.
 */
export function variablesToHold(loop: Loop): Expression[] | undefined {
  const pending = [loop.test];
  const stacks = [loop.body];
  for (const stack of stacks) {
    for (const { steps, action } of stack) {
      for (const step of steps) {
        if (step.kind === 'call') return undefined;
        pending.push(step.value);
      }
      pending.push(...expressionsOf(action).filter((expression) => expression !== undefined));
      stacks.push(...innerStacks(action));
    }
  }
  if (pending.some(({ peeks }) => peeks)) return undefined;

  const numeric = new Map<unknown, Expression>();
  for (const expression of pending) {
    if (expression.kind === 'code') pending.push(...expression.parts);
    if (expression.kind === 'guess') pending.push(expression.proper);
    if (expression.kind === 'assign') pending.push(expression.value);
    else if (expression.kind !== 'read') continue;
    const isAsNumber = expression.kind === 'read' ? expression.view !== 'value' : isNumeric(expression.value);
    if (isAsNumber) numeric.set(identity(expression.variable), expression.variable);
  }
  return [...numeric.values()].slice(-MOST_HELD);
}
