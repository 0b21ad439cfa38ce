import { ScriptError } from '../engine/limits.ts';
import type { Sprite } from '../engine/sprite.ts';
import { Thread } from '../engine/thread.ts';
import { eachBlock } from '../project/blocks.ts';
import type { Block, Script, Value } from '../project/model.ts';

/**
 * What each reporter inside a block would give now, by its id, as that sprite or clone sees it. Nothing changes by
 * asking, so `pick random` shows the number that it will pick. `inputs` are those of the custom block that it is in.
 */
export function valuesIn(sprite: Sprite, script: Script, blockId: string, inputs: readonly Value[] = []) {
  const { random, work } = sprite.runtime;
  const [{ state }, { spent }] = [random, work];
  let found: Block | undefined;
  eachBlock(script.blocks, (block) => {
    if (block.id === blockId) found = block;
  });
  try {
    const asker = new Thread(0, sprite, { block: blockId, phase: 'start', warp: false });
    return found ? sprite.role.program.valuesIn(script, found, asker, inputs) : new Map<string, Value>();
  } catch (error) {
    // The block will say so itself when it runs.
    if (error instanceof ScriptError) return new Map<string, Value>();
    throw error;
  } finally {
    random.state = state;
    work.spent = spent;
  }
}

/** The same for the block at which a thread stands. */
export function valuesAt({ sprite, frames, loose }: Thread): Map<string, Value> {
  const frame = frames.at(-1);
  const script = frame && (sprite.role.program.scriptOf(frame.place.block) ?? loose);
  return frame && script ? valuesIn(sprite, script, frame.place.block, frame.inputs) : new Map();
}
