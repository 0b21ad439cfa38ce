import type { Value } from '../project/model.ts';

/** A variable of the running project. Generated code holds on to it, so it stays the same object through edits. */
export interface VariableData {
  readonly id: string;
  name: string;
  value: Value;
}

export interface ListData {
  readonly id: string;
  name: string;
  items: Value[];
}

export const variableData = (id: string, name: string, value: Value): VariableData => ({ id, name, value });

export const listData = (id: string, name: string, items: readonly Value[]): ListData => ({
  id,
  name,
  items: items.slice(),
});
