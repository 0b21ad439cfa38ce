import { signal } from '@preact/signals';
import type { Desk } from '../desk.ts';
import { withPart } from '../export/on-demand.ts';
import { controlHasKeys, keyboardLeads, keysAreTaken, overlayIsOpen } from '../keyboard.ts';
import { settleWorkspace, workspaceHasKeys } from '../workspace/busy.ts';
import { isUsable } from './keep-focus.ts';
import { jumpToRegion } from './regions.ts';

export const gameHasKeys = (): boolean => !keysAreTaken() && !controlHasKeys() && !workspaceHasKeys();

/** `gameHasKeys`, for showing. */
export const keysGoToGame = signal(true);

export function showShortcuts(): void {
  withPart(import('./shortcuts-dialog.tsx'), (dialog) => dialog.openShortcuts());
}

function followKeys(stop: AbortSignal): void {
  // Afterwards, when everyone has had the event.
  const update = () => setTimeout(() => (keysGoToGame.value = gameHasKeys()));
  for (const type of ['focusin', 'focusout', 'pointerup', 'keyup'])
    addEventListener(type, update, { capture: true, signal: stop });
  update();
}

/** The keys that work everywhere in the editor: regions, flag and stop, the way out of the stage, and their list. */
export function takeEditorKeys({ session: { runtime }, stage, fullScreen }: Desk, stop: AbortSignal): void {
  /** Where the focus was before the green flag took it to the stage. */
  let cameFrom: EventTarget | null = null;
  stage.element.addEventListener('focus', ({ relatedTarget }) => (cameFrom = relatedTarget), { signal: stop });

  const go = () => {
    runtime.greenFlag();
    stage.element.focus({ preventScroll: true });
  };
  const leaveStage = () => {
    const from = cameFrom instanceof HTMLElement || cameFrom instanceof SVGElement ? cameFrom : undefined;
    const isOutside = from && isUsable(from) && !stage.element.contains(from);
    (isOutside ? from : document.querySelector<HTMLElement>('.green-flag'))?.focus({ preventScroll: true });
  };
  const actionOf = ({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent) => {
    if (key === 'F6') return () => jumpToRegion(shiftKey ? -1 : 1);
    if (key === 'Escape' && keyboardLeads() && stage.element.matches(':focus') && !fullScreen.peek()) return leaveStage;
    if (!(ctrlKey || metaKey) || altKey) return undefined;
    // A Chromebook has no F6.
    if (key === '.' || key === ',') return () => jumpToRegion(key === '.' ? 1 : -1);
    if (key === '/') return showShortcuts;
    if (key === 'Enter' && shiftKey) return go;
    return key === ' ' && shiftKey ? () => runtime.stopAll() : undefined;
  };
  const onKey = (event: KeyboardEvent) => {
    const action = actionOf(event);
    if (!action || overlayIsOpen()) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    // What is being typed into a block counts, and Blockly has to have the focus back before it can lose it.
    settleWorkspace();
    action();
  };
  addEventListener('keydown', onKey, { capture: true, signal: stop });
  followKeys(stop);
}
