import { Blocks, Paintbrush, Volume2 } from 'lucide';
import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { defineMessages } from '../i18n/messages.ts';
import { CostumesPanel } from './assets/costumes-panel.tsx';
import { SoundsPanel } from './assets/sounds-panel.tsx';
import type { Desk, Tab } from './desk.ts';
import { Icon } from './ui/icon.tsx';
import { CodePanel } from './workspace/code-panel.tsx';

const text = defineMessages('workArea', {
  tabs: 'What to work on',
  code: 'Code',
  costumes: 'Costumes',
  backdrops: 'Backdrops',
  sounds: 'Sounds',
  framework: 'Show the framework',
  broken: 'This part of the editor ran into a problem. Your project is still here.',
  retry: 'Try again',
});

const TABS = ['code', 'costumes', 'sounds'] as const;
const ICONS = { code: Blocks, costumes: Paintbrush, sounds: Volume2 };

function Tabs({ desk: { tab, session } }: { desk: Desk }) {
  const step = (event: KeyboardEvent) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = by && TABS.at((TABS.indexOf(tab.value) + by) % TABS.length);
    if (!next || event.defaultPrevented) return;
    tab.value = next;
    document.getElementById(`tab-${next}`)?.focus();
  };
  return (
    <div role="tablist" aria-label={text('tabs')} onKeyDown={step}>
      {TABS.map((name) => (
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

/** An error in one panel leaves the rest of the editor, and saving, working. */
function Panel({ name, shown, children }: { name: Tab; shown: boolean; children: ComponentChildren }) {
  const [error, retry] = useErrorBoundary((caught) => console.error(caught));
  return (
    <div role="tabpanel" id={`panel-${name}`} aria-labelledby={`tab-${name}`} hidden={!shown}>
      {error ? (
        <div class="broken-panel" role="alert">
          {text('broken')}
          <button type="button" class="button" onClick={retry}>
            {text('retry')}
          </button>
        </div>
      ) : (
        children
      )}
    </div>
  );
}

export function WorkArea({ desk }: { desk: Desk }) {
  const { session, stage, poses } = desk;
  const tab = desk.tab.value;
  return (
    <div class="work-area">
      <div class="tab-row">
        <Tabs desk={desk} />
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
      </div>
      <Panel name="code" shown={tab === 'code'}>
        <CodePanel session={session} stage={stage} active={tab === 'code'} />
      </Panel>
      <Panel name="costumes" shown={tab === 'costumes'}>
        {tab === 'costumes' && <CostumesPanel session={session} poses={poses} />}
      </Panel>
      <Panel name="sounds" shown={tab === 'sounds'}>
        {tab === 'sounds' && <SoundsPanel key={session.selectedId.value} session={session} />}
      </Panel>
    </div>
  );
}
