import { useMemo } from 'preact/hooks';

let count = 0;

/** Preact's `useId` repeats itself in each dialog, which is a tree of its own. */
export const useUniqueId = (): string => useMemo(() => `unique-${++count}`, []);
