import { defineConfig } from 'vite';
import { alias } from './scripts/aliases.ts';

// Runs after the editor's build, into the same folder. The wasm and the fonts get the same names, so both share them.
export default defineConfig({
  resolve: { alias },
  base: './',
  publicDir: false,
  build: {
    target: 'es2023',
    emptyOutDir: false,
    modulePreload: false,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: { input: 'src/stage/player.ts', output: { entryFileNames: 'player.js', codeSplitting: false } },
  },
});
