import { defineConfig, type Plugin } from 'vite';
import { alias } from './scripts/aliases.ts';
import { languages } from './scripts/languages-plugin.ts';
import { library } from './scripts/library-plugin.ts';
import { offline } from './scripts/offline-plugin.ts';
import { rasteriser } from './scripts/rasteriser-plugin.ts';
import { starters } from './scripts/starters-plugin.ts';

const POLICY = "default-src 'self' blob: data:; script-src 'self' 'unsafe-eval'; style-src 'self' 'unsafe-inline'";

/** In the page itself, since a static host sends no headers of ours. */
const contentSecurityPolicy = (): Plugin => ({
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (html) =>
    html.replace(/<meta charset[^>]*>/, `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}" />`),
});

export default defineConfig({
  resolve: { alias },
  base: './',
  plugins: [starters(), languages(), library(), rasteriser(), contentSecurityPolicy(), offline()],
  build: { target: 'es2023', chunkSizeWarningLimit: 1500, license: { fileName: 'licences.md' } },
  worker: { format: 'es', plugins: () => [rasteriser()] },
});
