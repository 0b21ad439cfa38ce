import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { alias } from './scripts/aliases.ts';
import { withoutExamples } from './scripts/examples-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { rasteriser } from './scripts/rasteriser-plugin.ts';

const LICENCES = 'player-licences.json';

/** For exported pages, which pass Thaler itself on too. Packages with the same text share one copy of it. */
const groupLicences = (): Plugin => ({
  name: 'group-licences',
  writeBundle({ dir = 'dist' }) {
    const path = join(dir, LICENCES);
    const packages: { name: string; identifier?: string; text?: string }[] = JSON.parse(readFileSync(path, 'utf8'));
    const mit = readFileSync('LICENSE', 'utf8').trim();
    const byText = new Map([
      [mit, ['Thaler']],
      // The library's pictures, whose package has no licence file.
      [
        mit.replace(/^Copyright.*/m, 'Copyright (c) Microsoft Corporation'),
        ['Fluent Emoji, in costumes from the library'],
      ],
    ]);
    for (const { name, identifier = '', text = identifier } of packages) {
      byText.set(text, [...(byText.get(text) ?? []), name]);
    }
    writeFileSync(path, JSON.stringify([...byText].map(([text, names]) => ({ names, text }))));
  },
});

// Runs after the editor's build, into the same folder. The wasm and the fonts get the same names, so both share them.
export default defineConfig({
  resolve: { alias },
  base: './',
  publicDir: false,
  plugins: [rasteriser(), withoutExamples(), groupLicences(), offline()],
  build: {
    target: 'es2023',
    emptyOutDir: false,
    modulePreload: false,
    license: { fileName: LICENCES },
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: 'src/stage/player.ts', output: { entryFileNames: 'player.js', codeSplitting: false } },
  },
});
