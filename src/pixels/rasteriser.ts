import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { DEFAULT_FAMILY } from './fonts.ts';
import { Raster } from './raster.ts';
import type { FontFile, Resources } from './resources.ts';
import { type Drawing, frameDrawing, type ViewBox } from './svg.ts';

// resvg can be started only once, so all rasterisers share it.
let starting: Promise<void> | undefined;
let started = false;

async function start(resources: Resources): Promise<void> {
  try {
    await initWasm((await resources.rasteriser()) as Uint8Array<ArrayBuffer>);
    started = true;
  } catch (error) {
    starting = undefined;
    throw error;
  }
}

const MEASURING_VIEW: ViewBox = { x: 0, y: 0, width: 480, height: 360 };

/** Draws SVG with resvg, which gives the same bytes everywhere, runs no script and fetches nothing. */
export class Rasteriser {
  private readonly resources: Resources;
  private readonly fonts = new Map<FontFile, Uint8Array>();

  constructor(resources: Resources) {
    this.resources = resources;
  }

  canDraw(drawing: Drawing): boolean {
    return started && drawing.fonts.every((file) => this.fonts.has(file));
  }

  async prepare(drawings: readonly Drawing[]): Promise<void> {
    if (drawings.length === 0) return;
    starting ??= start(this.resources);
    const missing = [...new Set(drawings.flatMap(({ fonts }) => fonts))].filter((file) => !this.fonts.has(file));
    await Promise.all([
      starting,
      ...missing.map(async (file) => this.fonts.set(file, await this.resources.font(file))),
    ]);
  }

  /** The box around all that is drawn. */
  measure(drawing: Drawing): ViewBox {
    const document = this.parse(drawing, MEASURING_VIEW, MEASURING_VIEW.width, MEASURING_VIEW.height);
    try {
      const box = document.getBBox();
      const view = box && { x: box.x, y: box.y, width: box.width, height: box.height };
      box?.free();
      return view && view.width > 0 && view.height > 0 ? view : { x: 0, y: 0, width: 0, height: 0 };
    } finally {
      document.free();
    }
  }

  draw(drawing: Drawing, view: ViewBox, width: number, height: number): Raster {
    const document = this.parse(drawing, view, width, height);
    try {
      const image = document.render();
      const raster = new Raster(image.width, image.height, image.pixels);
      image.free();
      return raster;
    } finally {
      document.free();
    }
  }

  private parse(drawing: Drawing, view: ViewBox, width: number, height: number) {
    // Only this drawing's own fonts, so that its look does not depend on what else has been loaded.
    const fontBuffers = drawing.fonts.flatMap((file) => this.fonts.get(file) ?? []);
    return new Resvg(frameDrawing(drawing, view, width, height), {
      font: { fontBuffers, defaultFontFamily: DEFAULT_FAMILY, defaultFontSize: 16 },
    });
  }
}
