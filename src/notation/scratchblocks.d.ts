declare module 'scratchblocks/syntax/index.js' {
  export interface Word {
    readonly isLabel: true;
    readonly value: string;
  }

  export interface Picture {
    readonly isIcon: true;
    readonly name: string;
  }

  export interface Blank {
    readonly isInput: true;
    readonly shape: string;
    readonly value: string | null;
  }

  export interface Phrase {
    readonly isBlock: true;
    readonly info: { readonly shape: string; readonly argument?: string };
    readonly children: readonly Piece[];
    readonly comment: { readonly label: Word } | null;
    stringify(): string;
  }

  export interface Lines {
    readonly isScript: true;
    readonly blocks: readonly Phrase[];
  }

  export type Piece = Word | Picture | Blank | Phrase | Lines;

  export function parse(text: string): { readonly scripts: readonly Lines[] };
}
