import './editor.css';
import './panes.css';
import type { Desk } from './desk.ts';
import type { Navigation } from './origin.ts';
import { SpritePane } from './sprites/sprite-pane.tsx';
import { StagePane } from './stage-pane/stage-pane.tsx';
import { TopBar } from './top-bar.tsx';
import { WorkArea } from './work-area.tsx';

export function Editor({ desk, navigation }: { desk: Desk; navigation: Navigation }) {
  const classes = ['editor', desk.smallStage.value && 'small-stage', desk.fullScreen.value && 'full-screen'];
  return (
    <div class={classes.filter(Boolean).join(' ')}>
      <TopBar desk={desk} navigation={navigation} />
      <main>
        <WorkArea desk={desk} />
        <StagePane desk={desk} navigation={navigation} />
        <SpritePane session={desk.session} poses={desk.poses} />
      </main>
    </div>
  );
}
