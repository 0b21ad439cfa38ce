/** What of the debugger is always there: the buttons by the green flag. The rest is fetched when first needed. */
import './controls.css';
import { computed, effect, signal, useSignal, useSignalEffect } from '@preact/signals';
import { Pause, Play, RedoDot } from 'lucide';
import { useEffect } from 'preact/hooks';
import type { Stage } from '../../stage/stage.ts';
import type { Desk } from '../desk.ts';
import { withPart } from '../export/on-demand.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import type { BlocksView } from './block-marks.ts';
import { type Debugging, debuggingOf } from './debugging.ts';
import { text } from './text.ts';

const tools = signal<typeof import('./tools.ts') | undefined>(undefined);

/** A breakpoint in a loop pauses again at once, and the controls should not blink. */
const LINGER_MS = 350;

const isInUse = ({ isPaused, isSlow, showsDetails }: Debugging) => isPaused.value || isSlow.value || showsDetails.value;

function loadTools(): void {
  if (!tools.peek()) withPart(import('./tools.ts'), (loaded) => (tools.value = loaded));
}

/** Whether the debugger's controls are out. */
export function useDebugger({ session, tab }: Desk): boolean {
  const debugging = debuggingOf(session);
  const isOpen = useSignal(false);
  useSignalEffect(() => {
    if (isInUse(debugging)) {
      loadTools();
      isOpen.value = true;
      return undefined;
    }
    const timer = setTimeout(() => (isOpen.value = false), LINGER_MS);
    return () => clearTimeout(timer);
  });
  useSignalEffect(() => {
    if (debugging.revealed.value && (debugging.isPaused.peek() || !debugging.isSlow.peek())) tab.value = 'code';
  });
  // Slow motion would go on in a project that nobody sees.
  useEffect(() => () => debugging.setSlow(false), [debugging]);
  return isOpen.value;
}

export function PauseButton({ debugging, disabled }: { debugging: Debugging; disabled?: boolean }) {
  const isPaused = debugging.isPaused.value;
  return (
    <IconButton
      class={isPaused ? 'pause-button is-paused' : 'pause-button'}
      icon={isPaused ? Play : Pause}
      label={text(isPaused ? 'play' : 'pause')}
      disabled={disabled}
      onClick={() => (isPaused ? debugging.play() : debugging.pause())}
    />
  );
}

export function StepButton({ debugging, disabled }: { debugging: Debugging; disabled?: boolean }) {
  return (
    <button
      type="button"
      class="button primary step-button"
      title={text('stepHint')}
      disabled={disabled}
      onClick={() => debugging.stepBlock()}
    >
      <Icon of={RedoDot} size={18} />
      <span class="words">{text('step')}</span>
    </button>
  );
}

export function DebuggerPart(props: { part: 'Bar' | 'Details' | 'StageMarks'; debugging: Debugging; stage: Stage }) {
  const Part = tools.value?.[props.part];
  return Part ? <Part debugging={props.debugging} stage={props.stage} /> : null;
}

/** Keeps the debugger's marks on the blocks, from the time that there are any. Gives the way to stop. */
export function markOnDemand(view: BlocksView): () => void {
  const debugging = debuggingOf(view.session);
  const isNeeded = computed(() => debugging.breakpoints.value.length > 0 || debugging.revealed.value !== undefined);
  return effect(() => {
    if (tools.value) return tools.value.markBlocks(view, debugging);
    if (isNeeded.value) loadTools();
    return undefined;
  });
}
