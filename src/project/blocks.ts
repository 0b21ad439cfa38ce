import type { Block, Input, Script, Target } from './model.ts';
import { mapShared } from './targets.ts';

/** Looks up a key that came from a file, and so may be `constructor` or `__proto__`. */
export const own = <T>(record: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(record, key) ? record[key] : undefined;

/** The block that gives an input its value. */
export const activeBlock = (input: Input | undefined): Block | undefined => input?.blocks[0] ?? input?.shadow;

export const scriptId = (script: Script): string => script.blocks[0]?.id ?? '';

/** Visits a stack and everything inside it, shadows included. */
export function eachBlock(blocks: readonly Block[], visit: (block: Block) => void): void {
  for (const block of blocks) {
    visit(block);
    for (const input of Object.values(block.inputs)) {
      if (input.shadow) eachBlock([input.shadow], visit);
      eachBlock(input.blocks, visit);
    }
  }
}

function mapBlock(block: Block, change: (block: Block) => Block): Block {
  const entries = Object.entries(block.inputs);
  const changed = mapShared(entries, (entry): [string, Input] => {
    const [name, input] = entry;
    const shadow = input.shadow && mapBlock(input.shadow, change);
    const blocks = mapBlocks(input.blocks, change);
    return shadow === input.shadow && blocks === input.blocks ? entry : [name, { ...(shadow && { shadow }), blocks }];
  });
  return change(changed === entries ? block : { ...block, inputs: Object.fromEntries(changed) });
}

/** Rewrites a stack from the inside out. What `change` leaves alone keeps its identity. */
export const mapBlocks = (blocks: readonly Block[], change: (block: Block) => Block): readonly Block[] =>
  mapShared(blocks, (block) => mapBlock(block, change));

export function mapTargetBlocks(target: Target, change: (block: Block) => Block): Target {
  const scripts = mapShared(target.scripts, (script) => {
    const blocks = mapBlocks(script.blocks, change);
    return blocks === script.blocks ? script : { ...script, blocks };
  });
  return scripts === target.scripts ? target : { ...target, scripts };
}
