import { encode } from 'fast-png';
import type { Plugin } from 'vite';
import { STARTERS } from '../projects/index.ts';
import type { Starter } from '../projects/shared/starter.ts';
import { nodeResources } from '../src/cli/resources.ts';
import { Replay } from '../src/engine/replay.ts';
import { Runtime } from '../src/engine/runtime.ts';
import { Skins } from '../src/pixels/skins.ts';
import { saveProject } from '../src/project/save.ts';

const MODULE = 'virtual:starters';

async function picture({ build, picture: { frames, seed = 1, ...play } }: Starter): Promise<Uint8Array> {
  const runtime = await Runtime.create(build(), new Skins(nodeResources), seed);
  new Replay(runtime, play).run(frames);
  return encode(runtime.scene.picture(runtime.layers));
}

/** Puts each starter project and its picture into the site, and lists them in the module `virtual:starters`. */
export function starters(): Plugin {
  const files = new Map<string, () => Promise<Uint8Array> | Uint8Array>();
  const listing = STARTERS.map((starter) => {
    const { id, group, title, description } = starter;
    const entry = { id, group, title, description, file: `starters/${id}.sb3`, picture: `starters/${id}.png` };
    files.set(entry.file, () => saveProject(starter.build()));
    files.set(entry.picture, () => picture(starter));
    return entry;
  });
  return {
    name: 'starters',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load: (id) => (id === `\0${MODULE}` ? `export default ${JSON.stringify(listing)};` : undefined),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const make = files.get(request.url?.slice(1) ?? '');
        if (!make) return next();
        Promise.resolve(make()).then((bytes) => response.end(bytes), next);
      });
    },
    async generateBundle() {
      for (const [fileName, make] of files) this.emitFile({ type: 'asset', fileName, source: await make() });
    },
  };
}
