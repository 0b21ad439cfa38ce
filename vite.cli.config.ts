import { defineConfig } from 'vite';
import { alias } from './scripts/aliases.ts';

/** One file with everything in it, so that the installed command needs no packages. */
export default defineConfig({
  resolve: { alias },
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist-cli',
    target: 'node20',
    license: { fileName: 'licences.md' },
    rolldownOptions: { output: { entryFileNames: 'thaler.js', banner: '#!/usr/bin/env node', codeSplitting: false } },
  },
});
