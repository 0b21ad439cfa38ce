/** Draws the icons of the installed app from `public/thaler.svg`: `npx tsx scripts/draw-icons.ts`. */
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { nodeResources } from '../src/cli/resources.ts';

const PUBLIC = new URL('../public/', import.meta.url);

const coin = await readFile(new URL('thaler.svg', PUBLIC), 'utf8');
// A launcher may cut away all but the middle 80%.
const onNight = coin.replace(
  /viewBox="[^"]*">/,
  'viewBox="-13 -13 90 90"><path d="M-13-13h90v90h-90z" fill="#1b1f4b"/>',
);

await initWasm(await nodeResources.rasteriser());
await mkdir(new URL('icons/', PUBLIC), { recursive: true });
for (const [name, svg, size] of [
  ['coin', coin, 192],
  ['coin', coin, 512],
  ['full', onNight, 512],
] as const) {
  const png = new Resvg(svg, { fitTo: { mode: 'width', value: size } }).render().asPng();
  await writeFile(new URL(`icons/${name}-${size}.png`, PUBLIC), png);
}
