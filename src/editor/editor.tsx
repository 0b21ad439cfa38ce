import './editor.css';
import './panes.css';
import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { Boundary } from './boundary.tsx';
import type { Desk } from './desk.ts';
import type { Navigation } from './origin.ts';
import { SpritePane } from './sprites/sprite-pane.tsx';
import { StagePane } from './stage-pane/stage-pane.tsx';
import { TopBar } from './top-bar.tsx';
import { WorkArea } from './work-area.tsx';

/** What the editor has besides while a pupil solves an exercise. */
export interface PupilsParts {
  readonly task: ComponentChildren;
  /** For the top bar. */
  readonly buttons: ComponentChildren;
  readonly folded: ReadonlySignal<boolean>;
  /** Keeps the pupil's progress, until `signal` aborts. */
  follow(signal: AbortSignal): void;
}

export function Editor({ desk, navigation, pupils }: { desk: Desk; navigation: Navigation; pupils?: PupilsParts }) {
  const classes = [
    'editor',
    desk.smallStage.value && 'small-stage',
    desk.fullScreen.value && 'full-screen',
    pupils && 'solving',
    pupils?.folded.value && 'task-folded',
  ];
  return (
    <div class={classes.filter(Boolean).join(' ')}>
      <Boundary desk={desk} area="top" isBar>
        <TopBar desk={desk} navigation={navigation} buttons={pupils?.buttons} />
      </Boundary>
      <main>
        <Boundary desk={desk} area="task">
          {pupils?.task}
        </Boundary>
        <Boundary desk={desk} area="work">
          <WorkArea desk={desk} />
        </Boundary>
        <Boundary desk={desk} area="stage">
          <StagePane desk={desk} navigation={navigation} />
        </Boundary>
        <Boundary desk={desk} area="sprites">
          <SpritePane session={desk.session} poses={desk.poses} />
        </Boundary>
      </main>
    </div>
  );
}
