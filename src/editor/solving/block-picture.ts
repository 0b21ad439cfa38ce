import scratchblocks, { type Piece } from 'scratchblocks/index.js';
import type { Kit } from '../../project/model.ts';

const SCALE = 0.675;

const library = scratchblocks(window);
library.appendStyles();

const wordsOf = ({ children = [] }: Piece) => children.map(({ isLabel, value }) => (isLabel ? value : '_')).join(' ');

/** A block that Scratch does not have is one of a kit's, or else a custom block. */
function colourIn(piece: Piece, kits: readonly Kit[]): void {
  for (const inner of piece.blocks ?? piece.children ?? []) colourIn(inner, kits);
  const { info } = piece;
  if (!piece.isBlock || !info || info.color) return;
  const words = wordsOf(piece);
  const kit = kits.find(({ proccodes }) => proccodes.some((proccode) => proccode.replace(/%[snb]/g, '_') === words));
  if (kit) Object.assign(info, { category: '', color: kit.colour });
  else if (info.category === 'obsolete') info.category = 'custom';
}

/** Draws scripts that are written in the notation of scratchblocks. */
export function blockPicture(notation: string, kits: readonly Kit[]): SVGSVGElement {
  const parsed = library.parse(notation);
  for (const script of parsed.scripts) colourIn(script, kits);
  const picture = library.render(parsed, { style: 'scratch3', scale: SCALE });
  picture.role = 'img';
  picture.ariaLabel = notation;
  return picture;
}
