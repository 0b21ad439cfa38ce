/** What the editor needs to show costumes and sounds. Nothing here loads Pixi. */
import { encode } from 'fast-png';
import type { Artwork } from '../pixels/artwork.ts';
import { straightened } from '../pixels/raster.ts';
import type { Skins } from '../pixels/skins.ts';
import type { Costume } from '../project/model.ts';

export { measureSound } from './sound/decode.ts';
export { previewSound } from './sound/preview.ts';

/** In pixels. Enough for a tile or a preview on a dense screen. */
const THUMBNAIL_SIDE = 256;

const urls = new WeakMap<Artwork, Map<number, string>>();

function dataUrl(png: Uint8Array): string {
  let binary = '';
  for (let at = 0; at < png.length; at += 8192) binary += String.fromCharCode(...png.subarray(at, at + 8192));
  return `data:image/png;base64,${btoa(binary)}`;
}

/**
 * A picture of a costume as the stage shows it, as an address that needs no releasing. A vector costume is drawn at
 * least `side` pixels long.
 */
export async function costumeUrl(skins: Skins, costume: Costume, side = THUMBNAIL_SIDE): Promise<string> {
  await skins.prepare([costume]);
  const { artwork } = skins.of(costume);
  const scale = artwork.scaleFor(side / Math.max(artwork.view.width, artwork.view.height), 2 * side);
  const known = urls.get(artwork) ?? new Map<number, string>();
  const url = known.get(scale) ?? dataUrl(encode(straightened(artwork.render(scale)), { zlib: { level: 1 } }));
  urls.set(artwork, known.set(scale, url));
  return url;
}
