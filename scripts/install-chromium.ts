import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium.ts';

const isDebianRoot = process.getuid?.() === 0 && existsSync('/usr/bin/apt-get');
const WAYS = [
  ...(isDebianRoot ? ['apt-get update -qq && apt-get install -y -qq chromium'] : []),
  'npx playwright install chromium',
];

const isThere = () => existsSync(findChromium() ?? chromium.executablePath());

for (const command of WAYS) {
  if (isThere() || process.env.CHROMIUM) break;
  console.log(`The tests need Chromium. Running: ${command}`);
  try {
    execSync(command, { stdio: 'inherit', env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } });
  } catch {
    console.error('That did not work.');
  }
}
if (!isThere()) {
  console.error('No Chromium was found. Install it, or set CHROMIUM to the path of a Chromium or Chrome.');
  process.exit(1);
}
