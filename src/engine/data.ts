import type { Value } from '../project/model.ts';
import { toNumber } from './cast.ts';
import type { ListIndex } from './list-index.ts';

/** A variable of the running project. Generated code holds on to it, so it stays the same object through edits. */
export class VariableData {
  readonly id: string;
  name: string;
  /** The value if it is a number, and otherwise NaN. A field that only ever holds numbers needs no box for each. */
  number = Number.NaN;
  /** The value while `number` is NaN. */
  other: Value = '';
  /** The block that changed it last, as `Writers` numbers them; 0 for none. */
  writer = 0;
  private parsedFrom: Value = '';
  private parsed = 0;

  constructor(id: string, name: string, value: Value) {
    this.id = id;
    this.name = name;
    this.value = value;
  }

  /** A number that was cut out of a text stays a text, and is often read many times. */
  otherAsNumber(): number {
    if (this.other !== this.parsedFrom) this.parsed = toNumber(this.other);
    this.parsedFrom = this.other;
    return this.parsed;
  }

  get value(): Value {
    return Number.isNaN(this.number) ? this.other : this.number;
  }

  set value(value: Value) {
    this.number = typeof value === 'number' ? value : Number.NaN;
    this.other = value;
    this.writer = 0;
  }
}

export interface ListData {
  readonly id: string;
  name: string;
  /** Only blocks change it in place. Everything else puts another array here. */
  items: Value[];
  /** Dropped by every change other than adding at the end. */
  index: ListIndex | undefined;
  /** No fewer than the letters of the long texts that blocks have put in it. */
  letters: number;
  writer: number;
}

export const listData = (id: string, name: string, items: readonly Value[]): ListData => ({
  id,
  name,
  items: items.slice(),
  index: undefined,
  letters: 0,
  writer: 0,
});
