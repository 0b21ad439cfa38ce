import { GlProgram, Mesh, MeshGeometry, Shader, Texture, UniformGroup } from 'pixi.js';
import type { Placement } from '../../pixels/placement.ts';

const vertex = `
attribute vec2 aPosition;
attribute vec2 aUV;
uniform mat3 uProjectionMatrix;
uniform mat3 uWorldTransformMatrix;
uniform mat3 uTransformMatrix;
varying vec2 vSpot;

void main() {
  vSpot = aUV;
  gl_Position = vec4((uProjectionMatrix * uWorldTransformMatrix * uTransformMatrix * vec3(aPosition, 1.0)).xy, 0.0, 1.0);
}`;

/** The sums of `pixels/effects.ts`. */
const fragment = `
precision highp float;
uniform sampler2D uCostume;
uniform vec2 uBlocks;
uniform float uMosaic, uWhirl, uFisheye, uShiftsHue, uHueShift, uBrightness, uOpacity;
varying vec2 vSpot;

vec2 warp(vec2 spot) {
  if (uMosaic != 1.0) spot = fract(spot * uMosaic);
  if (uBlocks.x > 0.0) spot = (floor(spot * uBlocks) + 0.5) / uBlocks;
  vec2 offset = spot - 0.5;
  float radius = 2.0 * length(offset);
  if (radius <= 0.0 || radius >= 1.0) return spot;
  float angle = uWhirl * (1.0 - radius) * (1.0 - radius);
  offset = cos(angle) * offset + sin(angle) * vec2(offset.y, -offset.x);
  return 0.5 + offset * pow(radius, uFisheye - 1.0);
}

vec3 shiftHue(vec3 rgb) {
  float value = max(rgb.r, max(rgb.g, rgb.b));
  float range = value - min(rgb.r, min(rgb.g, rgb.b));
  float saturation = range / max(value, 0.001);
  float hue = 0.0;
  if (value < 0.055) { value = 0.055; saturation = 1.0; }
  else if (saturation < 0.09) saturation = 0.09;
  else if (value == rgb.r) hue = (rgb.g - rgb.b) / range;
  else if (value == rgb.g) hue = 2.0 + (rgb.b - rgb.r) / range;
  else hue = 4.0 + (rgb.r - rgb.g) / range;
  vec3 place = mod(vec3(5.0, 3.0, 1.0) + hue + 6.0 * uHueShift, 6.0);
  return value * (1.0 - saturation * clamp(min(place, 4.0 - place), 0.0, 1.0));
}

void main() {
  vec4 texel = texture2D(uCostume, warp(vSpot));
  vec3 rgb = min(texel.rgb / max(texel.a, 0.001), 1.0);
  if (uShiftsHue > 0.0) rgb = shiftHue(rgb);
  gl_FragColor = vec4(clamp(rgb + uBrightness, 0.0, 1.0), 1.0) * texel.a * uOpacity;
}`;

const number = () => ({ value: 0, type: 'f32' as const });

const makeSettings = () =>
  new UniformGroup({
    uBlocks: { value: new Float32Array(2), type: 'vec2<f32>' },
    uMosaic: number(),
    uWhirl: number(),
    uFisheye: number(),
    uShiftsHue: number(),
    uHueShift: number(),
    uBrightness: number(),
    uOpacity: number(),
  });

/** A square of side 1 around the origin. */
export const unitSquare = (): MeshGeometry =>
  new MeshGeometry({
    positions: new Float32Array([-0.5, -0.5, 0.5, -0.5, 0.5, 0.5, -0.5, 0.5]),
    uvs: new Float32Array([0, 0, 1, 0, 1, 1, 0, 1]),
  });

/** A costume with graphic effects. */
export class EffectMesh {
  readonly view: Mesh<MeshGeometry, Shader>;
  private readonly settings = makeSettings();
  private readonly shader: Shader;

  constructor(square: MeshGeometry) {
    this.shader = new Shader({
      glProgram: GlProgram.from({ name: 'effects', vertex, fragment }),
      resources: { uCostume: Texture.EMPTY.source, settings: this.settings },
    });
    this.view = new Mesh({ geometry: square, shader: this.shader });
  }

  dress(texture: Texture, { look, skin }: Placement): void {
    this.shader.resources.uCostume = texture.source;
    const { uniforms } = this.settings;
    uniforms.uBlocks[0] = look.pixelate && skin.width / look.pixelate;
    uniforms.uBlocks[1] = look.pixelate && skin.height / look.pixelate;
    uniforms.uMosaic = look.mosaic;
    uniforms.uWhirl = look.whirl;
    uniforms.uFisheye = look.fisheye;
    uniforms.uShiftsHue = Number(look.shiftsHue);
    uniforms.uHueShift = look.hueShift;
    uniforms.uBrightness = look.brightness;
    uniforms.uOpacity = look.opacity;
    this.settings.update();
  }

  /** A shader does not survive the end of a texture that it holds. */
  undress(): void {
    this.shader.resources.uCostume = Texture.EMPTY.source;
  }

  destroy(): void {
    this.view.destroy();
    this.shader.destroy();
  }
}
