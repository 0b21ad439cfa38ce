import { encode } from 'jpeg-js';

export const PALETTE = [
  [0, 0, 0, 0],
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
];

const short = (value) => [value & 255, value >> 8];

/** Frames are rows of indices into `PALETTE`. Codes stay a byte long, since the table is cleared before each. */
export function gif(width, height, frames) {
  const [CLEAR, END] = [128, 129];
  const frame = ({ rows, left = 0, top = 0, disposal = 0 }) => [
    [0x21, 0xf9, 4, (disposal << 2) | 1, 10, 0, 0, 0],
    [0x2c, ...[left, top, rows[0].length, rows.length].flatMap(short), 0, 7],
    ...rows.flat().flatMap((index) => [2, CLEAR, index]),
    [1, END, 0],
  ];
  const colours = PALETTE.flatMap((colour) => colour.slice(0, 3));
  const screen = [...short(width), ...short(height), 0x81, 0, 0];
  return Uint8Array.from([...Buffer.from('GIF89a'), ...screen, ...colours, ...frames.flatMap(frame).flat(), 0x3b]);
}

/** Black, but for a white quarter at the top left as stored. Odd orientations are big-endian. */
export function photo(width, height, orientation) {
  const data = Buffer.alloc(width * height * 4);
  for (let row = 0; row < height / 2; row++) data.fill(255, row * width * 4, (row + 0.5) * width * 4);
  const tiff =
    orientation % 2
      ? `4d4d002a000000080001011200030000000100${orientation.toString(16).padStart(2, '0')}000000000000`
      : `49492a000800000001001201030001000000${orientation.toString(16).padStart(2, '0')}00000000000000`;
  const exif = Buffer.from(`ffd8ffe10022457869660000${tiff}`, 'hex');
  return Buffer.concat([exif, encode({ width, height, data }, 90).data.subarray(2)]);
}
