import './backpack.css';
import { signal } from '@preact/signals';
import { Backpack } from 'lucide';
import type { ComponentType } from 'preact';
import { withPart } from '../export/on-demand.ts';
import type { Session } from '../session.ts';
import { Icon } from '../ui/icon.tsx';
import { text } from './text.ts';

/** Set while the backpack is open. Closed, it takes no room from the workspace. */
const shelf = signal<ComponentType<{ session: Session }> | undefined>(undefined);

function toggle(): void {
  if (shelf.value) shelf.value = undefined;
  else withPart(import('./shelf.tsx'), ({ Shelf }) => (shelf.value = Shelf));
}

/** Opens the backpack, and takes what is dropped on it. */
export const BackpackButton = () => (
  <button
    type="button"
    class="button quiet backpack-button"
    data-taker="backpack"
    title={text('backpack')}
    aria-label={text('backpack')}
    aria-expanded={shelf.value !== undefined}
    onClick={toggle}
  >
    <Icon of={Backpack} size={18} />
    <span>{text('backpack')}</span>
  </button>
);

export function BackpackSlot({ session }: { session: Session }) {
  const Shelf = shelf.value;
  return Shelf ? <Shelf session={session} /> : null;
}
