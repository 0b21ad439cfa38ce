import { useSignal } from '@preact/signals';
import { EllipsisVertical, Flag, ImageDown, Maximize, Minimize, Octagon, PanelRight, Zap } from 'lucide';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { liveStageSize } from '../../engine/rules.ts';
import { defineMessages } from '../../i18n/messages.ts';
import type { Desk } from '../desk.ts';
import { download } from '../files/transfer.ts';
import { KarelSlot } from '../karel/slot.tsx';
import type { Navigation } from '../origin.ts';
import { Icon, IconButton } from '../ui/icon.tsx';
import { contextMenu, MenuButton, type MenuItem } from '../ui/menu.tsx';
import { stagePicture } from './pictures.ts';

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

const stageMenu = ({ session, name }: Desk): MenuItem[] => [
  {
    label: text('savePicture'),
    icon: ImageDown,
    run: () => download(stagePicture(session.runtime), name.value, 'png'),
  },
];

function Controls({ desk }: { desk: Desk }) {
  const { session, stage, poses, smallStage, fullScreen } = desk;
  const { runtime } = session;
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
      <button
        type="button"
        class="button quiet turbo"
        title={text('turboHint')}
        aria-pressed={turbo.value}
        onClick={toggleTurbo}
      >
        <Icon of={Zap} size={18} />
        {text('turbo')}
      </button>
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
      <MenuButton label={text('menu')} items={() => stageMenu(desk)}>
        <Icon of={EllipsisVertical} />
      </MenuButton>
    </div>
  );
}

export function StagePane({ desk, navigation }: { desk: Desk; navigation: Navigation }) {
  const { stage } = desk;
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => frame.current?.replaceChildren(stage.element), [stage]);
  const { width, height } = liveStageSize(desk.session.project.value);
  const openStageMenu = contextMenu(() => stageMenu(desk));
  const onContextMenu = (event: MouseEvent) => {
    // A finger that rests on the stage is playing, and a monitor has a menu of its own.
    if (event instanceof PointerEvent && event.pointerType === 'touch') event.preventDefault();
    if (!event.defaultPrevented) openStageMenu(event);
  };
  return (
    <section class="stage-pane" aria-label={text('pane')}>
      <Controls desk={desk} />
      <div class="stage-slot" style={{ '--shape': String(width / height) }}>
        <div ref={frame} class="stage-frame" onContextMenu={onContextMenu} />
      </div>
      <KarelSlot desk={desk} navigation={navigation} />
    </section>
  );
}
