/**
 * Opens every costume of every project in a folder in the paint editor, in Chromium, and compares how each looks
 * before and after being read and written. Usage: tsx scripts/open-costumes.ts FOLDER [PORT]
 */
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { alias } from './aliases.ts';
import { findChromium } from './chromium.ts';
import type { Finding } from './open-costumes-page.ts';
import { rasteriser } from './rasteriser-plugin.ts';

const [folder, port = '4872'] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: tsx scripts/open-costumes.ts FOLDER [PORT]');
  process.exit(2);
}

const server = await createServer({
  configFile: false,
  root: fileURLToPath(new URL('..', import.meta.url)),
  resolve: { alias },
  plugins: [rasteriser()],
  logLevel: 'error',
  optimizeDeps: { entries: ['scripts/open-costumes.html'] },
  server: { host: '127.0.0.1', port: Number(port), hmr: false, watch: null },
});
await server.listen();
const browser = await chromium.launch({ executablePath: findChromium() });
const findings: Finding[] = [];
const errors: string[] = [];
try {
  const page = await browser.newPage();
  let file = '';
  page.on('pageerror', (error) => errors.push(`${file}: ${error.message}`));
  page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
  await page.route('**/project', async (route) => route.fulfill({ body: await readFile(join(folder, file)) }));
  await page.goto(`${server.resolvedUrls?.local[0]}scripts/open-costumes.html`, { timeout: 0 });
  await page.waitForFunction('globalThis.openCostumes', undefined, { timeout: 90_000 });
  for (file of (await readdir(folder)).filter((name) => /\.sb[23]?$/.test(name)).sort()) {
    try {
      const found = await page.evaluate<Finding[]>('openCostumes("project")');
      findings.push(...found);
      for (const { name, outcome, detail } of found) {
        if (outcome !== 'same') console.log(`${outcome}: ${file}, ${name} ${detail}`);
      }
      console.error(`${file}: ${found.length}`);
    } catch (error) {
      errors.push(`${file}: ${String(error)}`);
    }
  }
} finally {
  await browser.close();
  await server.close();
}

const count = (outcome: Finding['outcome']) => findings.filter((finding) => finding.outcome === outcome).length;
for (const error of errors) console.log(`error: ${error}`);
const times = findings.map(({ milliseconds }) => milliseconds).sort((one, other) => one - other);
const total = times.reduce((sum, time) => sum + time, 0);
console.log(
  `${findings.length} costumes opened in ${(total / 1000).toFixed(0)} s`,
  `(median ${times[times.length >> 1]?.toFixed(0)} ms, longest ${times.at(-1)?.toFixed(0)} ms):`,
  `${errors.length} errors, ${count('altered')} altered, ${count('unreadable')} unreadable.`,
  `Read and written, ${count('same')} look the same and ${count('different')} do not.`,
);
process.exitCode = errors.length + count('altered') > 0 || findings.length === 0 ? 1 : 0;
