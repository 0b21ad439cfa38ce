import type { Starter } from './shared/starter.ts';

/** In the order of the start page. */
export const STARTERS: readonly Starter[] = [];
