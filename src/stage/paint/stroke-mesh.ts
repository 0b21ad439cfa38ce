import { Buffer, BufferUsage, Geometry, GlProgram, Mesh, Shader } from 'pixi.js';
import type { Stroke } from '../../pixels/paint.ts';

/** Stretches a unit square around each stroke. */
const vertex = `
attribute vec2 aPosition;
attribute vec4 aEnds;
attribute vec3 aNib;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
varying vec4 vShape;
varying vec4 vColour;

void main() {
  vec2 path = aEnds.zw - aEnds.xy;
  float span = length(path);
  vec2 forward = span > 0.0 ? path / span : vec2(1.0, 0.0);
  float reach = aNib.x;
  vec2 place = aPosition * vec2(span + 2.0 * reach, 2.0 * reach) - reach;
  vShape = vec4(place, span, reach);
  vec3 shifted = floor(aNib.y / vec3(65536.0, 256.0, 1.0));
  vColour = vec4((shifted - 256.0 * vec3(0.0, shifted.xy)) / 255.0, 1.0) * aNib.z;
  vec2 corner = aEnds.xy + place.x * forward + place.y * vec2(-forward.y, forward.x);
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(corner, 1.0)).xy, 0.0, 1.0);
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

/** Each corner has its own copy of the stroke. Instances would save that, but software graphics stall on thousands of them. */
const NUMBERS_PER_CORNER = 7;
const NUMBERS_PER_STROKE = 4 * NUMBERS_PER_CORNER;
/** So that 16 bits can number the corners. */
const MOST_STROKES = 16_000;
const SQUARE = [0, 0, 0, 1, 1, 0, 1, 1];
const TRIANGLES = [0, 1, 2, 2, 1, 3];

/** What all runs of strokes share. */
export class StrokeKit {
  readonly shader = new Shader({ glProgram: GlProgram.from({ name: 'strokes', vertex, fragment }), resources: {} });
  readonly corners: Buffer;
  readonly indices: Buffer;

  constructor() {
    const corners = new Float32Array(MOST_STROKES * SQUARE.length).map((_, at) => SQUARE[at % 8] as number);
    const indices = new Uint16Array(MOST_STROKES * TRIANGLES.length).map(
      (_, at) => 4 * Math.floor(at / 6) + (TRIANGLES[at % 6] as number),
    );
    this.corners = new Buffer({ data: corners, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
    this.indices = new Buffer({ data: indices, usage: BufferUsage.INDEX | BufferUsage.COPY_DST });
  }

  destroy(): void {
    for (const part of [this.shader, this.corners, this.indices]) part.destroy();
  }
}

/** A run of pen strokes, drawn in one call. */
export class StrokeMesh {
  readonly view: Mesh<Geometry, Shader>;
  private numbers = new Float32Array(NUMBERS_PER_STROKE * 8);
  private count = 0;
  private readonly buffer = new Buffer({ data: this.numbers, usage: BufferUsage.VERTEX | BufferUsage.COPY_DST });
  private readonly geometry: Geometry;

  constructor({ shader, corners, indices }: StrokeKit) {
    const perCorner = { buffer: this.buffer, stride: NUMBERS_PER_CORNER * 4 };
    this.geometry = new Geometry({
      indexBuffer: indices,
      attributes: {
        aPosition: { buffer: corners, format: 'float32x2' },
        aEnds: { ...perCorner, format: 'float32x4', offset: 0 },
        aNib: { ...perCorner, format: 'float32x3', offset: 16 },
      },
    });
    this.view = new Mesh({ geometry: this.geometry, shader });
  }

  get isFull(): boolean {
    return this.count === MOST_STROKES;
  }

  /** Coordinates become screen pixels from the middle of the stage, y downwards. */
  add({ x0, y0, x1, y1, diameter, colour, opacity }: Stroke, scale: number): void {
    const start = this.count++ * NUMBERS_PER_STROKE;
    if (start === this.numbers.length) this.grow();
    const { numbers } = this;
    for (let at = start; at < start + NUMBERS_PER_STROKE; at += NUMBERS_PER_CORNER) {
      numbers[at] = x0 * scale;
      numbers[at + 1] = -y0 * scale;
      numbers[at + 2] = x1 * scale;
      numbers[at + 3] = -y1 * scale;
      numbers[at + 4] = (diameter * scale + 1) / 2;
      numbers[at + 5] = colour;
      numbers[at + 6] = opacity;
    }
  }

  /** Hands the strokes to the graphics card, and starts a new run. */
  seal(): void {
    this.buffer.setDataWithSize(this.numbers, this.count * NUMBERS_PER_STROKE, true);
    this.geometry.indexCount = this.count * TRIANGLES.length;
    this.count = 0;
  }

  destroy(): void {
    this.view.destroy();
    this.geometry.destroy();
    this.buffer.destroy();
  }

  private grow(): void {
    const larger = new Float32Array(Math.min(this.numbers.length * 4, MOST_STROKES * NUMBERS_PER_STROKE));
    larger.set(this.numbers);
    this.numbers = larger;
  }
}
