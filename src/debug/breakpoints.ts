import { definitionOf } from '../../blocks/index.ts';
import type { BlockAddress } from '../engine/events.ts';
import { own } from '../project/blocks.ts';
import type { Block, Project } from '../project/model.ts';
import { findTarget } from '../project/targets.ts';

/** Notes for each block where a script halts for it: a reporter at the block it is in, a hat at the block below. */
function noteHalts(blocks: readonly Block[], halts: Map<string, string>, within?: string): void {
  for (const [index, block] of blocks.entries()) {
    const definition = definitionOf(block.opcode);
    const halt = within ?? (definition?.shape === 'hat' ? blocks[index + 1]?.id : block.id);
    if (halt !== undefined) halts.set(block.id, halt);
    for (const [name, input] of Object.entries(block.inputs)) {
      noteHalts(input.blocks, halts, own(definition?.inputs ?? {}, name)?.kind === 'stack' ? undefined : halt);
    }
  }
}

/** By target id, the blocks before which scripts halt for these breakpoints. */
export function haltingBlocks(project: Project, breakpoints: readonly BlockAddress[]): Map<string, Set<string>> {
  const byTarget = new Map<string, Set<string>>();
  for (const targetId of new Set(breakpoints.map((breakpoint) => breakpoint.targetId))) {
    const halts = new Map<string, string>();
    for (const { blocks } of findTarget(project, targetId)?.scripts ?? []) noteHalts(blocks, halts);
    const blocks = breakpoints.flatMap((at) => (at.targetId === targetId ? (halts.get(at.blockId) ?? []) : []));
    if (blocks.length > 0) byTarget.set(targetId, new Set(blocks));
  }
  return byTarget;
}
