import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { LANGUAGES, scenePack, spritePack, wordPack } from './library/packs.ts';

const MODULE = 'virtual:library';

/** Puts the library's pictures and words into the site as a few files, and gives their addresses in `virtual:library`. */
export function library(): Plugin {
  const files = new Map<string, string>();
  const add = (name: string, pack: unknown): string => {
    const source = JSON.stringify(pack);
    const address = `assets/library-${name}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.json`;
    files.set(address, source);
    return address;
  };
  const addresses = async () => ({
    sprites: add('sprites', await spritePack()),
    scenes: add('scenes', scenePack()),
    words: Object.fromEntries(LANGUAGES.map((language) => [language, add(language, wordPack(language))])),
  });
  return {
    name: 'library',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: async (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(await addresses())};` : undefined),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const source = files.get(request.url?.slice(1) ?? '');
        if (source === undefined) next();
        else response.end(source);
      });
    },
    generateBundle() {
      for (const [fileName, source] of files) this.emitFile({ type: 'asset', fileName, source });
    },
  };
}
