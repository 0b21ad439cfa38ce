import * as Blockly from 'blockly/core';

/** Each from 0 to 100, as on Scratch's sliders. */
export interface Hsv {
  readonly colour: number;
  readonly saturation: number;
  readonly brightness: number;
}

export function toHsv(hex: string): Hsv {
  const [r = 0, g = 0, b = 0] = Blockly.utils.colour.hexToRgb(hex);
  const high = Math.max(r, g, b);
  const range = high - Math.min(r, g, b);
  let sixths = 0;
  if (range > 0 && high === r) sixths = (g - b) / range + 6;
  else if (range > 0) sixths = high === g ? (b - r) / range + 2 : (r - g) / range + 4;
  return {
    colour: ((sixths % 6) / 6) * 100,
    saturation: high > 0 ? (range / high) * 100 : 0,
    brightness: (high / 255) * 100,
  };
}

export const toHex = ({ colour, saturation, brightness }: Hsv): string =>
  Blockly.utils.colour.hsvToHex((colour * 3.6) % 360, saturation / 100, Math.round(brightness * 2.55));
