import * as Blockly from 'blockly/core';
import type { Pager } from './pager.ts';

/** Blockly's keys reach only what is drawn. So before it gets a key, wherever that may lead is drawn. */
export function drawAheadOfCursor(workspace: Blockly.WorkspaceSvg, pager: Pager, { key }: KeyboardEvent): void {
  pager.trimmer.trim();
  const node = Blockly.getFocusManager().getFocusedNode();
  if (node?.getFocusableTree() !== workspace) return;
  const top = workspace.getNavigator().getSourceBlockFromNode(node)?.getRootBlock();
  const element = node.getFocusableElement();
  const holder = top ?? workspace.getTopComments().find((comment) => comment.getSvgRoot().contains(element));
  pager.drawAround(holder?.getBoundingRectangle(), key === 'Home' || key === 'End');
  const strategy = top?.isDragging() ? top.getDragStrategy() : undefined;
  // A move by keyboard steps through a list of places, which Blockly makes when the move begins.
  if (strategy instanceof Blockly.dragging.BlockDragStrategy) strategy.cacheAllConnectionPairs();
}
