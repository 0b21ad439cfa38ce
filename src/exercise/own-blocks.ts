import { definitionOf } from '../../blocks/index.ts';
import { activeBlock } from '../project/blocks.ts';
import type { Block, Project } from '../project/model.ts';
import { proccodeOf } from '../project/procedures.ts';
import { blocksIn, ownScripts } from './scripts.ts';

/** How a block is named in an exercise's palette. */
export const paletteEntry = (block: Block): string =>
  block.opcode === 'procedures_call' ? `call ${proccodeOf(block)}` : block.opcode;

/** The blocks in a pupil's scripts, as a pupil would count them: no hats of events, no typed-in values. */
export const countBlocks = (project: Project): number =>
  ownScripts(project)
    .flatMap(({ script }) => blocksIn(script.blocks))
    .filter(({ opcode }) => !definitionOf(opcode)?.trigger).length;

const PICTURES: Record<string, string> = { '@greenFlag': 'green flag', '@turnRight': 'right', '@turnLeft': 'left' };

/** A block's first line in words, such as `move (10) steps`. */
export function describeBlock(block: Block): string {
  const filling = (name: string) => {
    const inner = activeBlock(block.inputs[name]);
    return `(${inner ? describeBlock(inner) : (block.fields[name]?.value ?? '')})`;
  };
  if (block.mutation?.proccode !== undefined) {
    const names = Object.keys(block.inputs);
    return proccodeOf(block).replace(/%[snb]/g, () => filling(names.shift() ?? ''));
  }
  if (block.opcode === 'procedures_definition') return `define ${filling('custom_block').slice(1, -1)}`;
  const label = definitionOf(block.opcode)?.label;
  if (!label || /^\{\w+\}$/.test(label)) return String(Object.values(block.fields)[0]?.value ?? block.opcode);
  const [firstLine = ''] = label.split(' {SUBSTACK}');
  return firstLine.replace(/\{(\w+)\}|@\w+/g, (picture, name?: string) =>
    name ? filling(name) : (PICTURES[picture] ?? ''),
  );
}
