declare module 'scratchblocks/index.js' {
  /** A script, a block, or a part of a block. */
  export interface Piece {
    readonly isBlock?: true;
    readonly isLabel?: true;
    readonly value?: string;
    readonly info?: { category: string; color?: string; readonly categoryIsDefault?: boolean };
    readonly children?: readonly Piece[];
    readonly blocks?: readonly Piece[];
  }

  interface Scripts {
    readonly scripts: readonly Piece[];
  }

  export default function scratchblocks(window: Window): {
    parse(text: string): Scripts;
    render(scripts: Scripts, options: { style: 'scratch3'; scale: number }): SVGSVGElement;
    appendStyles(): void;
  };
}
