import { readFileSync } from 'node:fs';
import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import { findChromium } from '../../scripts/chromium.ts';

const PATIENCE_MS = 180_000;
const FLAGS = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-gpu-compositing', '--mute-audio'];

export interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** CPU time, in microseconds. */
  readonly tdur?: number;
  readonly args?: { readonly name?: string };
}

/** Runs in the page, and adds up what goes into IndexedDB. */
function countStoredBytes(): void {
  const sizeOf = (value: unknown): number => {
    if (value instanceof Blob) return value.size;
    if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return value.byteLength;
    if (typeof value !== 'object' || value === null) return String(value).length;
    return Object.entries(value).reduce((sum, [key, inner]) => sum + key.length + sizeOf(inner), 0);
  };
  const { prototype } = IDBObjectStore;
  prototype.put = new Proxy(Reflect.get(prototype, 'put'), {
    apply(put, store, parameters) {
      sessionStorage.stored = Number(sessionStorage.stored ?? 0) + sizeOf(parameters[0]);
      return Reflect.apply(put, store, parameters);
    },
  });
}

/** A browser of its own with one page, so that every measure starts cold. */
export class Tab {
  readonly page: Page;
  private readonly browser: Browser;
  private readonly devtools: CDPSession;

  private constructor(browser: Browser, page: Page, devtools: CDPSession) {
    this.browser = browser;
    this.page = page;
    this.devtools = devtools;
  }

  static async use<T>(work: (tab: Tab) => Promise<T>): Promise<T> {
    const browser = await chromium.launch({ executablePath: findChromium(), args: FLAGS });
    try {
      const viewport = { width: 1366, height: 768 };
      const page = await browser.newPage({ viewport, locale: 'en-GB', serviceWorkers: 'block' });
      const errors: Error[] = [];
      page.on('pageerror', (error) => errors.push(error));
      page.setDefaultTimeout(PATIENCE_MS);
      // tsx wraps named functions in this, also those that are sent to the page.
      await page.addInitScript('globalThis.__name = (named) => named');
      await page.reload();
      const devtools = await page.context().newCDPSession(page);
      await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
      const result = await work(new Tab(browser, page, devtools));
      if (errors[0]) throw errors[0];
      return result;
    } finally {
      await browser.close();
    }
  }

  async slowDown(rate: number): Promise<void> {
    await this.devtools.send('Emulation.setCPUThrottlingRate', { rate });
  }

  private async metric(...names: string[]): Promise<number[]> {
    const { metrics } = await this.devtools.send('Performance.getMetrics');
    return names.map((wanted) => metrics.find(({ name }) => name === wanted)?.value ?? Number.NaN);
  }

  /** Waits until what has happened so far is painted. */
  async painted(): Promise<void> {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }

  /** The CPU time of the page's main thread, in milliseconds, until the result is painted. */
  async cost(action: () => Promise<unknown>): Promise<number> {
    const [before = 0] = await this.metric('TaskDuration');
    await action();
    await this.painted();
    const [after = 0] = await this.metric('TaskDuration');
    return (after - before) * 1000;
  }

  /** What is left after collecting garbage. Nodes count whether they are on the page or not. */
  async held() {
    for (let round = 0; round < 3; round++) await this.devtools.send('HeapProfiler.collectGarbage');
    const [heap = 0, nodes = 0, listeners = 0] = await this.metric('JSHeapUsedSize', 'Nodes', 'JSEventListeners');
    return { heap: heap / 2 ** 20, nodes, listeners };
  }

  async countStored(): Promise<void> {
    await this.page.evaluate(countStoredBytes);
  }

  /** What has gone into IndexedDB since `countStored`, or since this was last asked. */
  takeStoredKilobytes(): Promise<number> {
    return this.page.evaluate(() => {
      const bytes = Number(sessionStorage.stored ?? 0);
      sessionStorage.removeItem('stored');
      return bytes / 1024;
    });
  }

  /** What the page's main thread did meanwhile. */
  async trace(action: () => Promise<unknown>): Promise<TraceEvent[]> {
    const categories = ['devtools.timeline', 'disabled-by-default-devtools.timeline'];
    await this.browser.startTracing(this.page, { categories });
    await action();
    const { traceEvents } = JSON.parse(String(await this.browser.stopTracing())) as { traceEvents: TraceEvent[] };
    const threads = traceEvents.filter(({ name, args }) => name === 'thread_name' && args?.name === 'CrRendererMain');
    if (threads.length === 0) throw new Error('The trace does not name the main thread.');
    return traceEvents.filter((event) => threads.some(({ pid, tid }) => pid === event.pid && tid === event.tid));
  }

  /** The most memory that the page's process has had in use, workers included. Only Linux tells. */
  async peakMegabytes(): Promise<number | undefined> {
    if (process.platform !== 'linux') return undefined;
    const { processInfo } = await (await this.browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
    const peakOf = (id: number) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))?.[1]);
    return Math.max(...processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => peakOf(id))) / 1024;
  }
}
