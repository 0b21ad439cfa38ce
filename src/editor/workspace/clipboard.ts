import * as Blockly from 'blockly/core';
import { scriptId } from '../../project/blocks.ts';
import { definedBy, definitionsOf } from '../../project/procedures.ts';
import { isChecks } from '../edits/exercise.ts';
import { declareMessages } from '../edits/messages.ts';
import { titleOf } from '../edits/procedures.ts';
import { addScript, copyBlocks, countBlocks } from '../edits/scripts.ts';
import { adoptData } from '../edits/variables.ts';
import { toast } from '../ui/toast.tsx';
import { hostOf } from './host.ts';
import { blockOnScreen, type CopiedBlocks } from './script-block.ts';
import { text } from './text.ts';

const OFFSET = 40;

/** Pasting goes through the document, since the blocks may come from another sprite and need its variables. */
export const paster: Blockly.IPaster<CopiedBlocks, Blockly.ICopyable<CopiedBlocks>> = {
  paste(copied, workspace, near) {
    const host = hostOf(workspace);
    const target = host.session.target.peek();
    const { x, y } = near ? { x: Math.round(near.x + OFFSET), y: Math.round(near.y + OFFSET) } : host.findRoom();
    const copy = { x, y, blocks: copyBlocks(copied.blocks) };
    if (!isChecks(target) && countBlocks([copy], ({ opcode }) => opcode.startsWith('checks_')) > 0) {
      toast(text('onlyForChecks'));
      return null;
    }
    const defined = definedBy(copy);
    if (defined && definitionsOf(target).has(defined.proccode)) {
      toast(text('alreadyDefined', { name: titleOf(defined) }));
      return null;
    }
    host.session.edit(text('paste'), (before) => {
      const { project, blocks } = adoptData(before, target.id, copy.blocks);
      return declareMessages(addScript(project, target.id, { ...copy, blocks }), [copy]);
    });
    const pasted = blockOnScreen(workspace, scriptId(copy));
    if (pasted) Blockly.getFocusManager().focusNode(pasted);
    return pasted ?? null;
  },
};
