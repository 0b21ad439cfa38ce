import type { ListData, VariableData } from './data.ts';
import type { BlockAddress } from './events.ts';

/** Numbers the blocks that change variables and lists. Leaving a number behind costs a block next to nothing. */
export class Writers {
  private readonly numbers = new Map<string, number>();
  private readonly blocks: BlockAddress[] = [];

  numberOf(block: BlockAddress): number {
    const key = `${block.targetId} ${block.blockId}`;
    const number = this.numbers.get(key) ?? this.blocks.push(block);
    this.numbers.set(key, number);
    return number;
  }

  /** Nothing if it still has the value from the file, or the user changed it last. */
  lastOf({ writer }: VariableData | ListData): BlockAddress | undefined {
    return this.blocks[writer - 1];
  }
}
