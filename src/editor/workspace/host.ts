import * as Blockly from 'blockly/core';
import type { Block } from '../../project/model.ts';
import type { Stage } from '../../stage/stage.ts';
import type { Session } from '../session.ts';

/** A line of a menu that does something. */
export interface Action {
  readonly label: string;
  readonly run: () => void;
  readonly disabled?: boolean;
}

/** What a block or field may ask of the editor around it. */
export interface Host {
  readonly session: Session;
  readonly stage: Stage;
  /** The blocks may differ from the document now. */
  changed(): void;
  /** A drag began, or ended. */
  setDragging(dragging: boolean): void;
  /** The document's blocks for a block and all below it. */
  copyOf(block: Blockly.BlockSvg): readonly Block[];
  /** A free spot for a new script. */
  findRoom(): { x: number; y: number };
  /** Scrolls to a block of the selected sprite, and draws it if need be. */
  reveal(id: string): Blockly.BlockSvg | undefined;
  blockMoved(block: Blockly.BlockSvg): void;
  blockMenu(block: Blockly.BlockSvg, event: Event): readonly Action[];
}

const hosts = new WeakMap<Blockly.Workspace, Host>();

export function setHost(workspace: Blockly.Workspace, host: Host): void {
  hosts.set(workspace, host);
}

export function hostOf(workspace: Blockly.Workspace): Host {
  const host = hosts.get(workspace);
  if (!host) throw new Error('This workspace belongs to no editor.');
  return host;
}

export function showMenu(
  workspace: Blockly.WorkspaceSvg,
  event: Event,
  actions: readonly Action[],
  at: Blockly.utils.Coordinate,
): void {
  const options = actions.map(({ label, run, disabled }) => ({ text: label, enabled: !disabled, callback: run }));
  if (options.length > 0) Blockly.ContextMenu.show(event, options, workspace.RTL, workspace, at);
}
