import type { Value } from '../project/model.ts';
import { comparable, indexOfEqual } from './cast.ts';

/** Making the index costs about as much as going through the list this many times. */
const SCANS_WORTH_AN_INDEX = 12;
const SHORT_LIST = 8;

/** Finds items at once in a list that is searched often. The list may grow meanwhile, but change in no other way. */
export class ListIndex {
  readonly items: readonly Value[];
  /** Where each number, and each text in small letters, first comes among the first `known` items. */
  private firsts: Map<number | string, number> | undefined;
  private known = 0;
  private scanned = 0;

  constructor(items: readonly Value[]) {
    this.items = items;
  }

  /** Counts from 0, and gives -1 for an item that is not there. */
  find(wanted: Value): number {
    const { items } = this;
    if (items.length <= SHORT_LIST || this.scanned < items.length * SCANS_WORTH_AN_INDEX) {
      const index = indexOfEqual(items, wanted);
      this.scanned += index < 0 ? items.length : index;
      return index;
    }
    this.scanned = Infinity;
    const number = comparable(wanted);
    // These also equal texts that are no numbers, such as "TRUE" and "infinity".
    if (typeof wanted === 'boolean' || Math.abs(number) === Infinity) return indexOfEqual(items, wanted);
    return this.catchUp().get(Number.isNaN(number) ? String(wanted).toLowerCase() : number) ?? -1;
  }

  private catchUp(): ReadonlyMap<number | string, number> {
    this.firsts ??= new Map();
    const { firsts, items } = this;
    const note = (key: number | string) => firsts.has(key) || firsts.set(key, this.known);
    for (; this.known < items.length; this.known++) {
      const item = items[this.known] as Value;
      const number = comparable(item);
      if (Number.isFinite(number)) note(number);
      if (!Number.isFinite(number) || typeof item === 'boolean') note(String(item).toLowerCase());
    }
    return firsts;
  }
}
