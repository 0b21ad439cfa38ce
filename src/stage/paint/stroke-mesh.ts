import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader } from 'pixi.js';
import type { Stroke } from '../../pixels/paint.ts';

const vertex = `
attribute vec2 aPosition;
attribute vec4 aShape;
attribute vec4 aColour;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
varying vec4 vShape;
varying vec4 vColour;

void main() {
  vShape = aShape;
  vColour = aColour;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

/** `vShape` is in screen pixels: the place along and beside the stroke, its length, and where its edge has faded out. */
const fragment = `
precision highp float;
varying vec4 vShape;
varying vec4 vColour;

void main() {
  float away = length(vec2(vShape.x - clamp(vShape.x, 0.0, vShape.z), vShape.y));
  gl_FragColor = vColour * clamp(vShape.w - away, 0.0, 1.0);
}`;

const NUMBERS_PER_CORNER = 10;
const NUMBERS_PER_STROKE = 4 * NUMBERS_PER_CORNER;
const MOST_STROKES = 8192;
const CORNER_ORDER = [0, 1, 2, 2, 1, 3];

const indicesFor = (strokes: number): Uint16Array =>
  Uint16Array.from({ length: strokes * 6 }, (_, at) => Math.floor(at / 6) * 4 + (CORNER_ORDER[at % 6] as number));

export const strokeShader = (): Shader =>
  new Shader({ glProgram: GlProgram.from({ name: 'strokes', vertex, fragment }), resources: {} });

/** A run of pen strokes, drawn in one call. */
export class StrokeMesh {
  readonly view: Mesh<Geometry, Shader>;
  private numbers = new Float32Array(NUMBERS_PER_STROKE * 8);
  private count = 0;
  private readonly corners = new Buffer({ data: this.numbers, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  private readonly geometry: Geometry;

  constructor(shader: Shader) {
    const shared = { buffer: this.corners, stride: NUMBERS_PER_CORNER * 4 };
    this.geometry = new Geometry({
      attributes: {
        aPosition: { ...shared, format: 'float32x2', offset: 0 },
        aShape: { ...shared, format: 'float32x4', offset: 8 },
        aColour: { ...shared, format: 'float32x4', offset: 24 },
      },
      indexBuffer: indicesFor(8),
    });
    this.view = new Mesh({ geometry: this.geometry, shader });
  }

  get isFull(): boolean {
    return this.count === MOST_STROKES;
  }

  /** Coordinates become screen pixels from the middle of the stage, y downwards. */
  add({ x0, y0, x1, y1, diameter, colour, opacity }: Stroke, scale: number): void {
    let at = this.count++ * NUMBERS_PER_STROKE;
    if (at === this.numbers.length) this.grow();
    const { numbers } = this;
    const dx = (x1 - x0) * scale;
    const dy = (y0 - y1) * scale;
    const length = Math.sqrt(dx * dx + dy * dy);
    const forwardX = length > 0 ? dx / length : 1;
    const forwardY = length > 0 ? dy / length : 0;
    const reach = (diameter * scale + 1) / 2;
    const strength = opacity / 255;
    for (let corner = 0; corner < 4; corner++) {
      const along = corner < 2 ? -reach : length + reach;
      const beside = corner & 1 ? reach : -reach;
      numbers[at++] = x0 * scale + along * forwardX - beside * forwardY;
      numbers[at++] = -y0 * scale + along * forwardY + beside * forwardX;
      numbers[at++] = along;
      numbers[at++] = beside;
      numbers[at++] = length;
      numbers[at++] = reach;
      numbers[at++] = (colour >> 16) * strength;
      numbers[at++] = ((colour >> 8) & 255) * strength;
      numbers[at++] = (colour & 255) * strength;
      numbers[at++] = opacity;
    }
  }

  /** Hands the strokes to the graphics card, and starts a new run. */
  seal(): void {
    this.corners.setDataWithSize(this.numbers, this.count * NUMBERS_PER_STROKE, true);
    this.geometry.indexCount = this.count * 6;
    this.count = 0;
  }

  destroy(): void {
    this.view.destroy();
    this.geometry.destroy(true);
  }

  private grow(): void {
    const larger = new Float32Array(this.numbers.length * 4);
    larger.set(this.numbers);
    this.numbers = larger;
    this.geometry.indexBuffer.data = indicesFor(larger.length / NUMBERS_PER_STROKE);
  }
}
