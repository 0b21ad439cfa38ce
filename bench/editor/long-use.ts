import type { Editor } from './editor.ts';
import type { Figure } from './figure.ts';
import { openSubject, type Subject } from './large-sprite.ts';
import { SMALL } from './projects.ts';
import { Tab, type TraceEvent } from './tab.ts';

/** Over the first hundred the heap grows by a megabyte of machine code. */
const WARM_UP = 100;
const REPEATS = 100;
/** The JavaScript engine's own code and caches are part of the heap. */
const LEVEL = 1.05;
/** Hints wait 4 seconds after an action, and what was said to a screen reader is cleared after 5. */
const AFTERMATH_MS = 7000;
const IDLE_MS = 5000;

async function growth(editor: Editor, what: string, step: (turn: number) => Promise<void>, end = async () => {}) {
  const heldAfter = async (turns: number) => {
    for (let turn = 0; turn < turns; turn++) await step(turn);
    await end();
    await editor.settle();
    return editor.tab.held();
  };
  const [before, after] = [await heldAfter(WARM_UP), await heldAfter(REPEATS)];
  const kinds = [
    ['heap', 'heap MB', 1],
    ['nodes', 'DOM nodes', 0],
    ['listeners', 'listeners', 0],
  ] as const;
  return kinds.map(
    ([kind, name, digits]): Figure => ({
      measure: `${name} over ${REPEATS} ${what}`,
      slowdown: 1,
      result: `${before[kind].toFixed(digits)} to ${after[kind].toFixed(digits)}`,
      target: 'within 5%',
      holds: after[kind] <= before[kind] * LEVEL,
    }),
  );
}

const countsOf = (events: readonly TraceEvent[]): number[] =>
  ['FireAnimationFrame', 'Paint', 'TimerFire'].map((kind) => events.filter(({ name }) => name === kind).length);

async function idleness(editor: Editor, when: string): Promise<Figure> {
  await editor.settle();
  await editor.tab.page.waitForTimeout(AFTERMATH_MS);
  const events = await editor.tab.trace(() => editor.tab.page.waitForTimeout(IDLE_MS));
  const counts = countsOf(events);
  return {
    measure: `frames, paints, timers in ${IDLE_MS / 1000} idle s, ${when}`,
    slowdown: 1,
    result: counts.join(', '),
    target: 'none',
    holds: counts.every((count) => count === 0),
  };
}

/** Shows that the trace would notice an editor that is not idle. */
async function runBriefly(editor: Editor): Promise<void> {
  const events = await editor.tab.trace(async () => {
    await editor.press('Go');
    await editor.tab.page.waitForTimeout(500);
    await editor.press('Stop');
  });
  if (countsOf(events).includes(0)) throw new Error('The trace misses what a running project does.');
}

async function autosaves(editor: Editor, { large }: Subject): Promise<Figure> {
  const { page } = editor.tab;
  await editor.tab.countStored();
  const { offered, second } = await editor.grips();
  await editor.drag(offered, second);
  await page.waitForFunction(() => sessionStorage.stored, undefined, { polling: 100 });
  await editor.settle();
  const next = await editor.tab.takeStoredKilobytes();
  const whole = JSON.stringify(large.scripts).length / 1024;
  return {
    measure: 'kB autosaved for an edit of the small sprite / kB of the large one',
    slowdown: 1,
    result: `${next.toFixed(1)} / ${whole.toFixed(1)}`,
    target: 'only what changed',
    holds: next < whole / 10,
  };
}

/** None of this depends on the speed of the CPU. */
export const measureLongUse = (subject: Subject): Promise<Figure[]> =>
  Tab.use(async (tab) => {
    const editor = await openSubject(tab, subject);
    const figures = [
      await idleness(editor, 'after opening'),
      await autosaves(editor, subject),
      ...(await growth(editor, 'sprite switches', (turn) => editor.select(turn % 2 ? SMALL : subject.large.name))),
      ...(await growth(
        editor,
        'restarts',
        () => editor.press('Go'),
        () => editor.press('Stop'),
      )),
    ];
    await runBriefly(editor);
    return [...figures, await idleness(editor, 'after a run')];
  });
