import { Editor } from './editor.ts';
import type { Figure } from './figure.ts';
import { Tab } from './tab.ts';

/** At full speed. A page that is busy for longer than this feels frozen. */
const LONGEST_TASK_MS = 500;
const MOST_MEGABYTES = 500;

/** The file must show the monitor of its list. */
export const measureHugeList = (site: string, path: string, slowdown: number): Promise<Figure[]> =>
  Tab.use(async (tab) => {
    const editor = new Editor(tab);
    const longestTask = async (what: string, action: () => Promise<void>): Promise<Figure> => {
      const tasks = (await tab.trace(action)).filter(({ name }) => name === 'RunTask');
      if (tasks.length === 0) throw new Error('The trace has no tasks.');
      const longest = tasks.reduce((most, { tdur = 0 }) => Math.max(most, tdur / 1000), 0);
      return {
        measure: `longest task while the huge list ${what}`,
        slowdown,
        result: `${Math.round(longest)} ms`,
        target: `at most ${LONGEST_TASK_MS * slowdown} ms`,
        holds: longest <= LONGEST_TASK_MS * slowdown,
      };
    };
    await editor.visit(site);
    await tab.countStored();
    await tab.slowDown(slowdown);
    const opening = await longestTask('opens and shows', async () => {
      await editor.open(path);
      await tab.page.locator('.thaler-list').first().waitFor();
      await editor.settle();
    });
    const whole = await tab.takeStoredKilobytes();
    const saving = await longestTask('is autosaved and saved', async () => {
      const { offered, second } = await editor.grips();
      await editor.drag(offered, second);
      await tab.page.locator('.save-status', { hasText: 'Saved' }).waitFor();
      await editor.saveToFile();
    });
    const edit = await tab.takeStoredKilobytes();
    const stored: Figure = {
      measure: 'kB autosaved for an edit / kB on opening the huge list',
      slowdown,
      result: `${edit.toFixed(1)} / ${whole.toFixed(1)}`,
      target: 'only what changed',
      holds: edit > 0 && edit < whole / 10,
    };
    const peak = await tab.peakMegabytes();
    const memory: Figure = {
      measure: 'peak memory of the page with the huge list',
      slowdown,
      result: peak === undefined ? 'measured on Linux only' : `${Math.round(peak)} MB`,
      target: `under ${MOST_MEGABYTES} MB`,
      holds: peak === undefined ? undefined : peak < MOST_MEGABYTES,
    };
    return [opening, saving, stored, memory];
  });
