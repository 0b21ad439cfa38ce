/** The one source of chance. A seed gives the same numbers on every device. */
export class Random {
  state: number;

  constructor(seed: number) {
    this.state = seed | 0;
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.skip(1);
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x45d9f3b);
    mixed = Math.imul(mixed ^ (mixed >>> 16), 0x45d9f3b);
    return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
  }

  skip(count: number): void {
    for (let drawn = 0; drawn < count; drawn++) this.state = (Math.imul(this.state, 1664525) + 1013904223) | 0;
  }
}
