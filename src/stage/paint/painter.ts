import type { Figure } from '../../pixels/figure.ts';
import type { Scene } from '../../pixels/scene.ts';

/** Shows a scene on a canvas. */
export interface Painter {
  readonly canvas: HTMLCanvasElement;
  /** `scale` is the number of screen pixels to one stage unit. */
  paint(layers: readonly Figure[], scale: number): void;
  destroy(): void;
}

/** For a device without WebGL: shows what the CPU draws, at the stage's own resolution. */
export class PlainPainter implements Painter {
  readonly canvas = document.createElement('canvas');
  private readonly scene: Scene;

  constructor(scene: Scene) {
    this.scene = scene;
  }

  paint(layers: readonly Figure[]): void {
    const { width, height, data } = this.scene.picture(layers);
    const { canvas } = this;
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    canvas.getContext('2d')?.putImageData(new ImageData(new Uint8ClampedArray(data), width, height), 0, 0);
  }

  destroy(): void {
    this.canvas.remove();
  }
}
