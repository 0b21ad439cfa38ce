import { KAREL_STARTERS } from './karel/source/starters.ts';
import { PONG } from './pong/source/project.ts';
import type { Starter } from './shared/starter.ts';
import { STAR_THALERS } from './star-thalers/source/project.ts';

/** In the order of the start page. */
export const STARTERS: readonly Starter[] = [STAR_THALERS, PONG, ...KAREL_STARTERS];
