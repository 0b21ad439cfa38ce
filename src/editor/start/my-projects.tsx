import { useSignal } from '@preact/signals';
import { Trash2 } from 'lucide';
import { useEffect } from 'preact/hooks';
import { defineMessages } from '../../i18n/messages.ts';
import type { Navigation } from '../origin.ts';
import { explain } from '../problems.ts';
import type { Card } from '../storage/database.ts';
import { deleteProject, listProjects } from '../storage/shelf.ts';
import { confirm } from '../ui/dialog.tsx';
import { IconButton } from '../ui/icon.tsx';
import { common } from '../ui/text.ts';
import { toast } from '../ui/toast.tsx';
import { ProjectCard } from './project-card.tsx';

const text = defineMessages('myProjects', {
  heading: 'My projects',
  where: 'Kept in this browser, on this device.',
  unavailable: 'Thaler cannot keep projects in this browser. Save your work to a file before you leave.',
  showAll: 'Show all {count}',
  delete: 'Delete {name}',
  deleteTitle: 'Delete this project?',
  deleteMessage: '“{name}” will be gone from this device. That cannot be undone.',
});

const SHOWN_AT_FIRST = 10;

const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function MyProjects({ navigation }: { navigation: Navigation }) {
  const cards = useSignal<readonly Card[] | 'unavailable'>([]);
  const showsAll = useSignal(false);
  const refresh = async () => {
    cards.value = await listProjects().catch(() => 'unavailable' as const);
  };
  useEffect(() => void refresh(), []);

  const remove = async (card: Card) => {
    const message = text('deleteMessage', { name: card.name });
    if (!(await confirm({ title: text('deleteTitle'), message, action: common('delete'), danger: true }))) return;
    await deleteProject(card).catch((error: unknown) => toast(explain(error), { kind: 'problem' }));
    await refresh();
  };

  if (cards.value === 'unavailable') return <p class="start-warning">{text('unavailable')}</p>;
  if (cards.value.length === 0) return null;
  const shown = showsAll.value ? cards.value : cards.value.slice(0, SHOWN_AT_FIRST);
  return (
    <section aria-labelledby="my-projects">
      <header>
        <h2 id="my-projects">{text('heading')}</h2>
        <p>{text('where')}</p>
      </header>
      <ul class="project-cards">
        {shown.map((card) => (
          <ProjectCard
            key={card.id}
            origin={{ kind: 'stored', id: card.id }}
            navigation={navigation}
            title={card.name}
            detail={when.format(card.savedAt)}
            picture={card.picture}
          >
            <IconButton icon={Trash2} label={text('delete', { name: card.name })} onClick={() => void remove(card)} />
          </ProjectCard>
        ))}
      </ul>
      {shown.length < cards.value.length && (
        <button type="button" class="button" onClick={() => (showsAll.value = true)}>
          {text('showAll', { count: cards.value.length })}
        </button>
      )}
    </section>
  );
}
