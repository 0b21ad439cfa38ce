export const MEGABYTE = 2 ** 20;

/** What is left after a full collection, buffers and WebAssembly included. */
export function liveMegabytes(): number {
  if (!globalThis.gc) throw new Error('Run this with --expose-gc, as its npm script does.');
  globalThis.gc();
  globalThis.gc();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / MEGABYTE;
}
