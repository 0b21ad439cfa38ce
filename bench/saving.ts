/** Opens, autosaves and saves a large project: `npx tsx bench/saving.ts ADDRESS [FILE.sb3]`. Memory needs Linux. */
import { readFile } from 'node:fs/promises';
import { chromium } from '@playwright/test';
import { findChromium } from '../scripts/chromium.ts';
import { blankProject, blankTarget } from '../src/project/blank.ts';
import { saveProject } from '../src/project/save.ts';

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** Microseconds of processor time, which other work on the machine does not lengthen. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

function madeUp(): Uint8Array {
  const items = Array.from({ length: 1_500_000 }, (_, index) => String((index * 7919) % 1_000_003));
  const project = blankProject();
  const stage = { ...project.stage, lists: [{ id: 'long', name: 'long', items }] };
  return saveProject({ ...project, stage, sprites: [blankTarget('Sprite')] });
}

const [address = 'http://127.0.0.1:8437/', path] = process.argv.slice(2);
const buffer = Buffer.from(path ? await readFile(path) : madeUp());
const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing'];
const browser = await chromium.launch({ executablePath: findChromium(), args });
const page = await browser.newPage({ serviceWorkers: 'block', locale: 'en-US' });
const system = await browser.newBrowserCDPSession();
page.setDefaultTimeout(120_000);
await page.addInitScript(`
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value, key) {
    window.written += value.byteLength ?? JSON.stringify(value).length;
    return put.call(this, value, key);
  };
  window.written = 0;`);

async function peakMegabytes(): Promise<number> {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  const pages = processInfo.filter(({ type }) => type === 'renderer');
  const reports = await Promise.all(pages.map(({ id }) => readFile(`/proc/${id}/status`, 'utf8').catch(() => '')));
  return Math.max(...reports.map((report) => Number(/VmHWM:\s*(\d+)/.exec(report)?.[1] ?? 0))) / 1024;
}

async function measure(step: string, work: () => Promise<unknown>): Promise<void> {
  await page.evaluate('window.written = 0');
  await browser.startTracing(page, { categories: ['toplevel'] });
  await work();
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = new Set(events.filter((event) => event.args?.name === 'CrRendererMain').map(threadOf));
  const longest = events.reduce((most, event) => Math.max(most, main.has(threadOf(event)) ? (event.tdur ?? 0) : 0), 0);
  const written = await page.evaluate<number>('window.written');
  const figures = [`longest task ${Math.round(longest / 1000)} ms`, `stored ${Math.round(written / 1000)} kB`];
  console.log(`${step}: ${figures.join(', ')}, peak so far ${Math.round(await peakMegabytes())} MB`);
}

const button = (name: string) => page.getByRole('button', { name, exact: true });
const saved = () => page.getByText('Saved on this device').waitFor();

await page.goto(address);
await measure('a new project, for comparison', async () => {
  await button('New project').click();
  await button('Go').waitFor();
});
await measure('open the file, and store it', async () => {
  await button('File').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Open a file').click()]);
  await chooser.setFiles({ name: 'Large.sb3', mimeType: 'application/octet-stream', buffer });
  await saved();
});
await measure('move a sprite, and autosave', async () => {
  await page.getByRole('textbox', { name: 'x', exact: true }).fill('17');
  await page.keyboard.press('Enter');
  await page.waitForFunction('window.written > 0');
  await saved();
});
await measure('save to a file', () => Promise.all([page.waitForEvent('download'), page.keyboard.press('Control+s')]));
await button('Thaler: back to the start page').click();
await measure('open it from storage', async () => {
  await page.getByRole('heading', { name: 'Large' }).click();
  await saved();
});
await browser.close();
