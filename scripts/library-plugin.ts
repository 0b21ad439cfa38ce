import type { Plugin } from 'vite';
import { generatedFiles } from './generated-files.ts';
import { LANGUAGES, scenePack, spritePack, wordPack } from './library/packs.ts';

/** Puts the library's pictures and words into the site as a few files, and gives their addresses in `virtual:library`. */
export const library = (): Plugin =>
  generatedFiles('library', async (add) => ({
    sprites: add('assets/library-sprites', await spritePack()),
    scenes: add('assets/library-scenes', scenePack()),
    words: Object.fromEntries(LANGUAGES.map((code) => [code, add(`assets/library-${code}`, wordPack(code))])),
  }));
