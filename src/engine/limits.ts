import { defineMessages } from '../i18n/messages.ts';

/** Scratch's own limits. A longer list that comes in a file is kept, but does not grow. */
export const MAX_CLONES = 300;
export const MAX_LIST_LENGTH = 200_000;

export const MAX_TEXT_LENGTH = 50_000_000;
/** A call takes one frame, and one more for each C block around it. */
export const MAX_FRAMES = 1_000_000;

const text = defineMessages('limits', {
  text: 'it made a text of more than 50 million letters',
  recursion: 'a block of your own kept calling itself without end',
});

/** Ends one script. The message finishes the sentence "A script was stopped because ...". */
export class ScriptError extends Error {}

export const endlessRecursion = (): ScriptError => new ScriptError(text('recursion'));

export function joinWithinLimit(left: string, right: string): string {
  if (left.length + right.length > MAX_TEXT_LENGTH) throw new ScriptError(text('text'));
  return left + right;
}
