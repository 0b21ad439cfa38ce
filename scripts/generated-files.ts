import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

/** Adds a JSON file to the site, and gives its address: `stem` and a digest. */
export type AddJson = (stem: string, content: unknown) => string;

/** A plugin that puts JSON files into the site. What `make` gives is the default export of `virtual:NAME`. */
export function generatedFiles(name: string, make: (add: AddJson) => unknown): Plugin {
  const module = `virtual:${name}`;
  const files = new Map<string, string>();
  const add: AddJson = (stem, content) => {
    const source = JSON.stringify(content);
    const address = `${stem}-${createHash('sha256').update(source).digest('hex').slice(0, 8)}.json`;
    files.set(address, source);
    return address;
  };
  return {
    name,
    resolveId: (id) => (id === module ? `\0${module}` : undefined),
    load: async (id) => (id === `\0${module}` ? `export default ${JSON.stringify(await make(add))};` : undefined),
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
