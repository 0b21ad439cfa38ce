import { type Signal, useSignal } from '@preact/signals';
import { EllipsisVertical, Flag, ImageDown, Maximize, Minimize, Octagon, PanelRight, Snail, Video, Zap } from 'lucide';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { liveStageSize } from '../../engine/rules.ts';
import { defineMessages } from '../../i18n/messages.ts';
import { debuggingOf } from '../debugging/debugging.ts';
import { DebuggerPart, PauseButton, StepButton, useDebugger } from '../debugging/on-demand.tsx';
import { text as debuggerText } from '../debugging/text.ts';
import type { Desk } from '../desk.ts';
import { withPart } from '../export/on-demand.ts';
import { type Shooting, VideoTimer, videoText } from '../export/video-timer.tsx';
import { download } from '../files/transfer.ts';
import { InspectorPart } from '../inspector/on-demand.tsx';
import { KarelSlot } from '../karel/slot.tsx';
import { WayOut } from '../keys/keys-button.tsx';
import type { Navigation } from '../origin.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { contextMenu, MenuButton, type MenuItem } from '../ui/menu.tsx';
import { stagePicture } from './pictures.ts';
import { TouchKeys } from './touch-keys.tsx';

const text = defineMessages('stagePane', {
  pane: 'Stage and controls',
  go: 'Go',
  stop: 'Stop',
  turbo: 'Turbo',
  turboHint: 'Run as fast as this device can',
  small: 'Small stage',
  fullScreen: 'Full screen',
  leaveFullScreen: 'Leave full screen',
  menu: 'Stage menu',
  savePicture: 'Save picture of stage',
});

type ShootingSignal = Signal<Shooting | undefined>;

const stageMenu = (desk: Desk, shooting: ShootingSignal): MenuItem[] => [
  { label: debuggerText('slow'), icon: Snail, run: () => debuggingOf(desk.session).setSlow(true) },
  {
    label: text('savePicture'),
    icon: ImageDown,
    run: () => download(stagePicture(desk.session.runtime), desk.name.value, 'png'),
  },
  {
    label: videoText(shooting.value ? 'stop' : 'record'),
    icon: Video,
    run:
      shooting.value?.stop ??
      (() => withPart(import('../export/record-video.tsx'), ({ recordVideo }) => recordVideo(desk, shooting))),
  },
];

function Controls({ desk, shooting, showsStep }: { desk: Desk; shooting: ShootingSignal; showsStep: boolean }) {
  const { session, stage, poses, smallStage, fullScreen } = desk;
  const { runtime } = session;
  const debugging = debuggingOf(session);
  const turbo = useSignal(runtime.turbo);
  const toggleTurbo = () => {
    runtime.turbo = !runtime.turbo;
    turbo.value = runtime.turbo;
  };
  const go = (event: MouseEvent) => {
    // Scratch's shortcut.
    if (event.shiftKey) return toggleTurbo();
    runtime.greenFlag();
    stage.element.focus({ preventScroll: true });
  };
  return (
    <div class="stage-controls">
      <IconButton
        class={poses.running.value ? 'green-flag running' : 'green-flag'}
        icon={Flag}
        label={text('go')}
        onClick={go}
      />
      <IconButton class="stop-sign" icon={Octagon} label={text('stop')} onClick={() => runtime.stopAll()} />
      <PauseButton debugging={debugging} />
      {showsStep && <StepButton debugging={debugging} />}
      <button
        type="button"
        hidden={showsStep}
        class="button quiet turbo"
        title={text('turboHint')}
        aria-pressed={turbo.value}
        onClick={toggleTurbo}
      >
        <Icon of={Zap} size={18} />
        <span class="words">{text('turbo')}</span>
      </button>
      {shooting.value && <VideoTimer {...shooting.value} />}
      <span class="spacer" />
      {!fullScreen.value && (
        <IconButton
          icon={PanelRight}
          label={text('small')}
          aria-pressed={smallStage.value}
          onClick={() => (smallStage.value = !smallStage.value)}
        />
      )}
      <IconButton
        icon={fullScreen.value ? Minimize : Maximize}
        label={text(fullScreen.value ? 'leaveFullScreen' : 'fullScreen')}
        onClick={() => (fullScreen.value = !fullScreen.value)}
      />
      <MenuButton label={text('menu')} items={() => stageMenu(desk, shooting)}>
        <Icon of={EllipsisVertical} />
      </MenuButton>
    </div>
  );
}

export function StagePane({ desk, navigation }: { desk: Desk; navigation: Navigation }) {
  const { stage } = desk;
  const debugging = debuggingOf(desk.session);
  const isDebugging = useDebugger(desk);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(stage.element), [stage]);
  const shooting = useSignal<Shooting | undefined>(undefined);
  // Whoever leaves the project is still offered the video.
  useLayoutEffect(() => () => shooting.peek()?.stop(), [stage, shooting]);
  const { width, height } = liveStageSize(desk.session.project.value);
  const openStageMenu = contextMenu(() => stageMenu(desk, shooting));
  const onContextMenu = (event: MouseEvent) => {
    // A finger that rests on the stage is playing, and a monitor has a menu of its own.
    if (event instanceof PointerEvent && event.pointerType === 'touch') event.preventDefault();
    if (!event.defaultPrevented) openStageMenu(event);
  };
  return (
    <>
      <section class="stage-pane" aria-label={text('pane')}>
        <Controls desk={desk} shooting={shooting} showsStep={isDebugging} />
        <div class="stage-slot" style={{ '--shape': String(width / height) }}>
          <div class="stage-frame" onContextMenu={onContextMenu}>
            <div ref={frame} />
            <WayOut />
            <InspectorPart part="Marks" desk={desk} />
            {isDebugging && <DebuggerPart part="StageMarks" debugging={debugging} stage={stage} />}
          </div>
        </div>
        <TouchKeys stage={stage} project={desk.session.project.value} />
        {isDebugging && <DebuggerPart part="Bar" debugging={debugging} stage={stage} />}
        <KarelSlot desk={desk} navigation={navigation} />
      </section>
      {isDebugging && <DebuggerPart part="Details" debugging={debugging} stage={stage} />}
      <InspectorPart part="Panel" desk={desk} />
    </>
  );
}
