const FAR = 1 << 29;

/** Whole stage coordinates, ends included. Empty when `left > right` or `bottom > top`. */
export class Area {
  left = 0;
  right = -1;
  bottom = 0;
  top = -1;

  /** Becomes what two areas share, and tells whether that is anything. */
  share(one: Area, other: Area): boolean {
    this.left = Math.max(one.left, other.left);
    this.right = Math.min(one.right, other.right);
    this.bottom = Math.max(one.bottom, other.bottom);
    this.top = Math.min(one.top, other.top);
    return !this.isEmpty;
  }

  get isEmpty(): boolean {
    return this.left > this.right || this.bottom > this.top;
  }

  empty(): void {
    this.left = this.bottom = FAR;
    this.right = this.top = -FAR;
  }

  /** Becomes the square around a point. */
  surround(x: number, y: number, reach: number): void {
    this.left = whole(x - reach);
    this.right = whole(x + reach);
    this.bottom = whole(y - reach);
    this.top = whole(y + reach);
  }

  /** Grows to hold the point. */
  include(x: number, y: number): void {
    this.left = Math.min(this.left, x);
    this.right = Math.max(this.right, x);
    this.bottom = Math.min(this.bottom, y);
    this.top = Math.max(this.top, y);
  }

  holds(x: number, y: number): boolean {
    return x >= this.left && x <= this.right && y >= this.bottom && y <= this.top;
  }
}

/** Keeps a coordinate a small integer, which JavaScript engines handle fastest. */
export const whole = (value: number): number => Math.max(-FAR, Math.min(value, FAR)) | 0;
