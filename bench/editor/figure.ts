export interface Figure {
  readonly measure: string;
  /** How many times the CPU was slowed. */
  readonly slowdown: number;
  readonly result: string;
  readonly target: string;
  /** Undefined if this machine cannot tell. */
  readonly holds: boolean | undefined;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;

export const compared = (cost: number, other: number): string =>
  `${Math.round(cost)} ms / ${Math.round(other)} ms = ${(cost / other).toFixed(2)}`;
