import type { BlockDefinition } from './define.ts';

const FLAG = 'when flag clicked';
const CHECK = 'check [It works] points: (1) runs: (1) [open v]';

/** A block's example as it is shown and run: under a hat, and without the indentation of the source file. */
export function exampleOf({ example, offeredTo }: BlockDefinition): string {
  const margin = /^\n( *)/.exec(example)?.[1] ?? '';
  const scripts = example.replaceAll(`\n${margin}`, '\n').trim();
  return /^(when|check) /.test(scripts) ? scripts : `${offeredTo === 'checks' ? CHECK : FLAG}\n${scripts}`;
}
