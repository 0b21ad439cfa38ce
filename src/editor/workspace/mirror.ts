import * as Blockly from 'blockly/core';
import { scriptId } from '../../project/blocks.ts';
import type { Script, Target } from '../../project/model.ts';
import type { Signature } from '../../project/procedures.ts';
import { findTarget } from '../../project/targets.ts';
import { isLockedFor } from '../edits/locks.ts';
import { declareMessages } from '../edits/messages.ts';
import { definedShape, reshapeLooseCalls, strandedProcedure, titleOf } from '../edits/procedures.ts';
import { applyGesture, sameItems } from '../edits/scripts.ts';
import type { Session } from '../session.ts';
import { toast } from '../ui/toast.tsx';
import { drawScript, finishDrawing, quietly } from './draw.ts';
import { freeze, tagScript } from './locks.ts';
import { Notes } from './notes.ts';
import { readStack } from './read.ts';
import { type ScriptBlock, topBlocks } from './script-block.ts';
import { text } from './text.ts';

const { Coordinate } = Blockly.utils;

/** Time spent on making blocks before the page gets a turn. */
const SLICE_MS = 40;

export const visibleScripts = (target: Target, framework: boolean): Script[] =>
  target.scripts.filter((script) => !script.stray && script.blocks.length > 0 && (framework || !script.hidden));

/** Keeps the workspace and the selected target of the document alike. */
export class Mirror {
  readonly notes: Notes;
  private readonly workspace: Blockly.WorkspaceSvg;
  private readonly session: Session;
  private readonly onDrawn: () => void;
  /** The document's script for each top block, as of the last time that they agreed. */
  private shown = new Map<ScriptBlock, Script>();
  /** Not drawn yet. A large sprite appears bit by bit, starting with what is in view. */
  private waiting: Script[] = [];
  private mirrored: { target: Target; framework: boolean } | undefined;
  private nextSlice: ReturnType<typeof setTimeout> | undefined;
  /** While a block is dragged, the workspace is in no state to be read or added to. */
  dragging = false;

  constructor(workspace: Blockly.WorkspaceSvg, session: Session, onDrawn: () => void) {
    this.workspace = workspace;
    this.session = session;
    this.onDrawn = onDrawn;
    this.notes = new Notes(workspace);
  }

  get targetId(): string | undefined {
    return this.mirrored?.target.id;
  }

  get isDrawing(): boolean {
    return this.waiting.length > 0;
  }

  scriptOf(top: ScriptBlock): Script | undefined {
    return this.shown.get(top);
  }

  private read(): Map<ScriptBlock, Script> {
    const entries = topBlocks(this.workspace).map((top): [ScriptBlock, Script] => {
      const old = this.shown.get(top);
      const read = readStack(top);
      const blocks = old && sameItems(read, old.blocks) ? old.blocks : read;
      const { x, y } = top.getRelativeToSurfaceXY();
      if (!old || Math.hypot(x - old.x, y - old.y) > 1)
        return [top, { ...old, x: Math.round(x), y: Math.round(y), blocks }];
      return [top, blocks === old.blocks ? old : { ...old, blocks }];
    });
    return new Map(entries);
  }

  /** Writes what the user did into the document. */
  commit(gesture: string): void {
    const { mirrored, session } = this;
    if (!mirrored || this.dragging) return;
    Blockly.renderManagement.triggerQueuedRenders();
    const scripts = { before: [...this.shown.values()], after: [...this.read().values()] };
    const comments = this.notes.read();
    const known = new Set(scripts.before);
    const changed = scripts.after.filter((script) => !known.has(script));
    const sameComments =
      comments.before.length === comments.after.length && comments.after.every((c) => comments.before.includes(c));
    if (changed.length === 0 && scripts.after.length === known.size && sameComments) return;

    const { id } = mirrored.target;
    const unedited = session.project.peek();
    let stranded: Signature | undefined;
    session.edit(
      text('changeBlocks'),
      (project) => {
        const edited = applyGesture(project, id, scripts, comments);
        stranded = strandedProcedure(mirrored.target, findTarget(edited, id) ?? mirrored.target);
        return stranded ? project : declareMessages(reshapeLooseCalls(edited, mirrored.target), changed);
      },
      gesture,
    );
    if (stranded) toast(text('stillUsed', { name: titleOf(stranded) }));
    // The document did not take the change, so the workspace goes back.
    if (session.project.peek() === unedited) this.reconcile(mirrored.target, mirrored.framework);
  }

  /** Brings the workspace up to date, and redraws only the scripts that differ. */
  show(target: Target, framework: boolean): void {
    const last = this.mirrored;
    // A category's colour is in every block of it.
    if (last?.target.id !== target.id || last.target.kit !== target.kit) this.clear();
    else if (
      last.target.scripts === target.scripts &&
      last.target.comments === target.comments &&
      last.framework === framework
    ) {
      return;
    }
    this.reconcile(target, framework);
  }

  private interrupt(): void {
    if (Blockly.KeyboardMover.mover.isMoving()) Blockly.KeyboardMover.mover.abortMove();
    this.workspace.cancelCurrentGesture();
    this.dragging = false;
  }

  private reconcile(target: Target, framework: boolean): void {
    if (this.dragging) this.interrupt();
    this.mirrored = { target, framework };
    const wanted = new Map(visibleScripts(target, framework).map((script) => [scriptId(script), script]));
    const onScreen = this.read();
    for (const top of this.shown.keys()) if (!onScreen.has(top)) tagScript(top);
    this.shown = new Map();
    quietly(() => {
      for (const [top, read] of onScreen) {
        const script = wanted.get(scriptId(read));
        if (script && sameItems(script.blocks, read.blocks)) {
          wanted.delete(scriptId(read));
          this.place(top, script);
        } else {
          this.workspace.hideChaff();
          top.dispose(false);
        }
      }
    });
    const view = this.workspace.getMetricsManager().getViewMetrics(true);
    const distance = ({ x, y }: Script) => Math.hypot(x - view.left, y - view.top);
    this.waiting = [...wanted.values()].sort((a, b) => distance(b) - distance(a));
    this.drawSlice(3 * SLICE_MS);
  }

  private place(top: ScriptBlock, script: Script): void {
    this.shown.set(top, script);
    const at = new Coordinate(script.x, script.y);
    if (!Coordinate.equals(at, top.getRelativeToSurfaceXY())) top.moveTo(at);
    if (this.mirrored && isLockedFor(this.session.project.peek(), this.mirrored.target, script)) freeze(top);
    tagScript(top, script);
    if (top.form.defines) top.showDefined(definedShape(script));
  }

  private drawSlice(budget: number): void {
    clearTimeout(this.nextSlice);
    const target = this.mirrored?.target;
    if (!target) return;
    const deadline = performance.now() + budget;
    const drawn: ScriptBlock[] = [];
    quietly(() => {
      this.workspace.setResizesEnabled(false);
      while (performance.now() < deadline) {
        const script = this.waiting.pop();
        if (!script) break;
        const top = drawScript(this.workspace, script.blocks);
        this.place(top, script);
        drawn.push(top);
      }
      finishDrawing(drawn);
      this.notes.show(target);
      this.workspace.setResizesEnabled(true);
    });
    this.onDrawn();
    if (this.isDrawing) this.drawLater(0);
  }

  private drawLater(delay: number): void {
    this.nextSlice = setTimeout(() => {
      const onShow = this.workspace.getInjectionDiv().offsetWidth > 0;
      if (this.dragging || Blockly.Gesture.inProgress() || !onShow) this.drawLater(200);
      else this.drawSlice(SLICE_MS);
    }, delay);
  }

  /** For commands that are about every script. */
  drawAll(): void {
    if (this.isDrawing) this.drawSlice(Infinity);
  }

  clear(): void {
    clearTimeout(this.nextSlice);
    this.interrupt();
    this.workspace.hideChaff();
    quietly(() => {
      this.notes.clear();
      this.workspace.clear();
    });
    this.shown.clear();
    this.waiting = [];
    this.mirrored = undefined;
  }
}
