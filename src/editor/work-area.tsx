import { Blocks, GraduationCap, Paintbrush, Volume2 } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { defineMessages } from '../i18n/messages.ts';
import { CostumesPanel } from './assets/costumes-panel.tsx';
import { SoundsPanel } from './assets/sounds-panel.tsx';
import { Authoring } from './authoring/on-demand.tsx';
import { BackpackButton, BackpackSlot } from './backpack/slot.tsx';
import { Boundary } from './boundary.tsx';
import type { Desk, Tab } from './desk.ts';
import { authorsVersion, isChecks } from './edits/exercise.ts';
import type { Session } from './session.ts';
import { Icon } from './ui/icon.tsx';
import { CodePanel } from './workspace/code-panel.tsx';

const text = defineMessages('workArea', {
  tabs: 'What to work on',
  code: 'Code',
  costumes: 'Costumes',
  backdrops: 'Backdrops',
  sounds: 'Sounds',
  exercise: 'Exercise',
  framework: 'Show the framework',
});

const ICONS = { code: Blocks, costumes: Paintbrush, sounds: Volume2, exercise: GraduationCap };

function tabsOf({ project, target }: Session): Tab[] {
  const ofTarget: Tab[] = isChecks(target.value) ? ['code'] : ['code', 'costumes', 'sounds'];
  return authorsVersion(project.value) ? [...ofTarget, 'exercise'] : ofTarget;
}

function Tabs({ desk: { tab, session } }: { desk: Desk }) {
  const tabs = tabsOf(session);
  const step = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = by && tabs.at((tabs.indexOf(tab.value) + by) % tabs.length);
    if (!next || event.defaultPrevented) return;
    tab.value = next;
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={text('tabs')} onKeyDown={step}>
      {tabs.map((name) => (
        <button
          key={name}
          type="button"
          role="tab"
          id={`tab-${name}`}
          aria-controls={`panel-${name}`}
          aria-selected={tab.value === name}
          tabIndex={tab.value === name ? 0 : -1}
          onClick={() => (tab.value = name)}
        >
          <Icon of={ICONS[name]} size={18} />
          {text(name === 'costumes' && session.target.value.isStage ? 'backdrops' : name)}
        </button>
      ))}
    </div>
  );
}

function Panel({ name, desk, children }: { name: Tab; desk: Desk; children: ComponentChildren }) {
  return (
    <div
      role="tabpanel"
      data-taker="editor"
      id={`panel-${name}`}
      aria-labelledby={`tab-${name}`}
      hidden={desk.tab.value !== name}
    >
      <Boundary desk={desk}>{children}</Boundary>
    </div>
  );
}

export function WorkArea({ desk }: { desk: Desk }) {
  const { session, stage, poses } = desk;
  const tab = desk.tab.value;
  const isAuthoring = authorsVersion(session.project.value) !== undefined;
  const [isOnChecks, tabIsGone] = [isChecks(session.target.value), !tabsOf(session).includes(tab)];
  // Whoever picks the checks wants to see their scripts.
  useLayoutEffect(() => {
    if (isOnChecks) desk.tab.value = 'code';
  }, [desk, isOnChecks]);
  useLayoutEffect(() => {
    if (tabIsGone) desk.tab.value = 'code';
  }, [desk, tabIsGone]);
  return (
    <div class="work-area">
      <Boundary desk={desk} isBar>
        {isAuthoring && <Authoring part="AuthorBar" desk={desk} />}
      </Boundary>
      <div class={isAuthoring || session.hasFramework.value ? 'tab-row is-crowded' : 'tab-row'}>
        <Boundary desk={desk} isBar>
          <Tabs desk={desk} />
        </Boundary>
        {session.hasFramework.value && (
          <label class="field framework-switch">
            <input
              type="checkbox"
              role="switch"
              checked={session.showsFramework.value}
              onChange={({ currentTarget }) => session.showFramework(currentTarget.checked)}
            />
            {text('framework')}
          </label>
        )}
        <BackpackButton />
      </div>
      <Panel name="code" desk={desk}>
        <CodePanel session={session} stage={stage} active={tab === 'code'} />
      </Panel>
      <Panel name="costumes" desk={desk}>
        {tab === 'costumes' && <CostumesPanel session={session} poses={poses} />}
      </Panel>
      <Panel name="sounds" desk={desk}>
        {tab === 'sounds' && <SoundsPanel key={session.selectedId.value} session={session} />}
      </Panel>
      {isAuthoring && (
        <Panel name="exercise" desk={desk}>
          {tab === 'exercise' && <Authoring part="ExercisePanel" desk={desk} />}
        </Panel>
      )}
      <Boundary desk={desk} isBar>
        <BackpackSlot session={session} />
      </Boundary>
    </div>
  );
}
