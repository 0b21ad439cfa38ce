import { signal } from '@preact/signals';
import { defineMessages } from '../i18n/messages.ts';
import { Refusal } from '../project/refusal.ts';
import { chooseFiles } from './files/transfer.ts';
import { addressOf, type Navigation, type Origin, originOf, type Screen } from './origin.ts';
import { explain } from './problems.ts';
import { inform } from './ui/dialog.tsx';
import { clearToasts } from './ui/toast.tsx';

const text = defineMessages('navigation', {
  cannotOpen: 'That did not open',
  noEditor: 'The editor could not be loaded. Check your connection, then reload this page.',
});

/** Undefined while the start page shows. */
export const screen = signal<Screen | undefined>(undefined);
export const loading = signal(false);

function refuseEditor(error: unknown): never {
  console.error(error);
  throw new Refusal(text('noEditor'));
}

/** Blockly, Pixi and the engine come with the first project. A course's page does without them. */
async function openScreen(origin: Origin): Promise<Screen> {
  if (origin.kind !== 'course')
    return (await import('./screen.tsx').catch(refuseEditor)).openScreen(origin, navigation);
  return (await import('./solving/course-screen.tsx').catch(refuseEditor)).openCourseScreen(origin.course, navigation);
}

let latestTrip = 0;

/** The current project stays open until the next one has loaded whole. */
async function travel(origin: Origin | undefined, addsToHistory: boolean): Promise<void> {
  const trip = ++latestTrip;
  const current = screen.peek();
  let next: Screen | undefined;
  let failure: string | undefined;
  loading.value = origin !== undefined;
  try {
    await current?.flush();
    next = origin && (await openScreen(origin));
  } catch (error) {
    failure = explain(error);
  }
  if (trip !== latestTrip) return next?.close();
  loading.value = false;

  if (failure !== undefined || (current && !(await current.mayClose()))) {
    next?.close();
    history.replaceState(history.state, '', addressOf(current?.origin()));
    if (failure !== undefined) await inform(text('cannotOpen'), failure);
    return;
  }
  clearToasts();
  if (addsToHistory) history.pushState(null, '', addressOf(origin));
  screen.value = next;
  current?.close();
  next?.enter();
}

export const navigation: Navigation = {
  open: (origin) => travel(origin, true),
  goHome: () => travel(undefined, true),
  async chooseAndOpen() {
    // No filter: a file's bytes decide, and iPads grey out extensions that they do not know.
    const [file] = await chooseFiles();
    if (file) await navigation.open({ kind: 'file', file });
  },
};

export const followAddress = (): Promise<void> => travel(originOf(new URL(location.href)), false);

export async function takeDroppedFiles(files: readonly File[]): Promise<void> {
  const [file] = files;
  if (file) await (screen.peek()?.takeFiles(files) ?? navigation.open({ kind: 'file', file }));
}
