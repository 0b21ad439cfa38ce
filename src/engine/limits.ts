import { defineMessages } from '../i18n/messages.ts';
import type { ListData } from './data.ts';

/** Scratch's own limits. A longer list that comes in a file is kept, but does not grow. */
export const MAX_CLONES = 300;
export const MAX_LIST_LENGTH = 200_000;

export const MAX_TEXT_LENGTH = 50_000_000;
/** A full list of shorter texts is about as long as the longest text, so they need no counting. */
export const LONG_TEXT = 250;
/** A call takes one frame, and one more for each C block around it. */
export const MAX_FRAMES = 1_000_000;

const text = defineMessages('limits', {
  text: 'it made a text of more than 50 million letters',
  list: 'it put more than 50 million letters into one list',
  recursion: 'a block of your own kept calling itself without end',
});

/** Ends one script. The message finishes the sentence "A script was stopped because ...". */
export class ScriptError extends Error {}

export const endlessRecursion = (): ScriptError => new ScriptError(text('recursion'));

/** Call it before a long text goes into a list. */
export function makeRoomFor(list: ListData, { length }: string): void {
  list.letters += length;
  if (list.letters <= MAX_TEXT_LENGTH) return;
  list.letters = list.items.reduce<number>((sum, item) => sum + (typeof item === 'string' ? item.length : 0), length);
  if (list.letters > MAX_TEXT_LENGTH) throw new ScriptError(text('list'));
}

export function joinWithinLimit(left: string, right: string): string {
  if (left.length + right.length > MAX_TEXT_LENGTH) throw new ScriptError(text('text'));
  return left + right;
}
