import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import { languageCodes } from './languages/scratch-words.ts';
import { languageTable } from './languages/tables.ts';

const MODULE = 'virtual:languages';

/** Puts one file of texts for each language into the site, and lists them in `virtual:languages`. */
export function languages(): Plugin {
  const files = new Map<string, string>();
  const list = languageCodes().map((code) => {
    const { texts, ...language } = languageTable(code);
    const source = JSON.stringify(Object.fromEntries(texts));
    const file = `languages/${code}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.json`;
    files.set(file, source);
    return { ...language, file };
  });
  const { compare } = new Intl.Collator('en');
  const all = [{ code: 'en', name: 'English', interface: 'en' }, ...list.sort((a, b) => compare(a.name, b.name))];
  return {
    name: 'languages',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(all)};` : undefined),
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
