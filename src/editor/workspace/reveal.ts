import { signal } from '@preact/signals';

/** The id of a block of the selected sprite. The workspace scrolls to it, points it out, and clears this. */
export const blockToReveal = signal<string | undefined>(undefined);
