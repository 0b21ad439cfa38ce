/** Carrying something to a sprite or the backpack. All that this sets off loads on demand. */
import { Backpack, Forward } from 'lucide';
import type { Script } from '../../project/model.ts';
import { withPart } from '../export/on-demand.ts';
import type { Session } from '../session.ts';
import type { MenuItem } from '../ui/menu.tsx';
import { text } from './text.ts';

/** Something of the open project. */
export type OwnCargo = { readonly session: Session; readonly targetId: string } & (
  | { readonly kind: 'costumes' | 'sounds'; readonly index: number }
  | { readonly kind: 'sprite' }
  | { readonly kind: 'script'; readonly script: Script; readonly picture: () => Promise<string> }
);

/** Something out of the backpack. */
interface StoredCargo {
  readonly session: Session;
  readonly kind: 'stored';
  readonly id: string;
}

export type Cargo = OwnCargo | StoredCargo;

export interface Pointing {
  readonly clientX: number;
  readonly clientY: number;
}

/**
 * An element says what it stands for with `data-taker`: `backpack`, `editor` (the selected target), or `tile` with the
 * target's id in `data-target`. While it would take what is over it, it has `data-taking`.
 */
function takes({ dataset: { taker, target } }: HTMLElement, cargo: Cargo): boolean {
  if (cargo.kind === 'stored') return taker !== 'backpack';
  if (taker === 'backpack') return true;
  return taker === 'tile' && cargo.kind !== 'sprite' && target !== cargo.targetId;
}

const takerAt = (cargo: Cargo, { clientX, clientY }: Pointing) =>
  document
    .elementsFromPoint(clientX, clientY)
    .map((element) => element.closest<HTMLElement>('[data-taker]'))
    .find((element) => element && takes(element, cargo));

let hovered: HTMLElement | null | undefined;

export function endHover(): void {
  hovered?.removeAttribute('data-taking');
  hovered = undefined;
}

/** Lights up what would take the cargo here, and says whether there is any such thing. */
export function hover(cargo: Cargo, at: Pointing): boolean {
  const taker = takerAt(cargo, at);
  if (taker !== hovered) endHover();
  hovered = taker;
  hovered?.setAttribute('data-taking', '');
  return Boolean(taker);
}

/** Says whether anything took it. */
export function drop(cargo: Cargo, at: Pointing): boolean {
  endHover();
  const taker = takerAt(cargo, at);
  if (!taker) return false;
  const { taker: kind, target = cargo.session.selectedId.peek() } = taker.dataset;
  withPart(import('./transfers.ts'), ({ deliver, stow }) =>
    kind === 'backpack' && cargo.kind !== 'stored'
      ? stow(cargo)
      : deliver(cargo, target, kind === 'editor' ? at : undefined),
  );
  return true;
}

/** What dragging does, for a menu. */
export function sharingItems(cargo: OwnCargo, label: (key: 'copyTo' | 'stow') => string = text): MenuItem[] {
  const copyTo = () => withPart(import('./copy-dialog.tsx'), ({ offerTargets }) => offerTargets(cargo));
  const stow = () => withPart(import('./transfers.ts'), (transfers) => transfers.stow(cargo));
  return [
    ...(cargo.kind === 'sprite' ? [] : [{ label: label('copyTo'), icon: Forward, run: copyTo }]),
    { label: label('stow'), icon: Backpack, run: stow },
  ];
}
