import { Area } from './area.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A point that matched was tested too, so these can be compared. */
export const [TESTED, MATCHED] = [1, 2];

/** Which points of an area were tested, and which of those matched. */
export class Survey {
  readonly area = new Area();
  tested = 0;
  matched = 0;
  private readonly width: number;
  private readonly states: Uint8Array;

  /** Covers what the two areas share. */
  constructor(one: Area, other: Area) {
    const { area } = this;
    const exists = area.share(one, other);
    this.width = area.right - area.left + 1;
    this.states = new Uint8Array(exists ? this.width * (area.top - area.bottom + 1) : 0);
  }

  eachPoint(visit: (x: number, y: number) => unknown): void {
    const { left, right, bottom, top, isEmpty } = this.area;
    for (let y = bottom; y <= top && !isEmpty; y++) for (let x = left; x <= right; x++) visit(x, y);
  }

  note(x: number, y: number, matches: boolean): void {
    this.states[this.indexOf(x, y)] = matches ? MATCHED : TESTED;
    this.tested++;
    if (matches) this.matched++;
  }

  /** 0 where nothing was tested. */
  at(x: number, y: number): number {
    return this.area.holds(x, y) ? (this.states[this.indexOf(x, y)] ?? 0) : 0;
  }

  /** Tight around the points that are at least in that state. */
  areaOf(state: number): Area {
    const area = new Area();
    area.empty();
    this.eachPoint((x, y) => this.at(x, y) >= state && area.include(x, y));
    return area;
  }

  /** Of the points that are at least in that state. */
  closestTo(goal: Point, state: number): Point | undefined {
    let closest: Point | undefined;
    let least = Infinity;
    this.eachPoint((x, y) => {
      const distance = (x - goal.x) * (x - goal.x) + (y - goal.y) * (y - goal.y);
      if (distance < least && this.at(x, y) >= state) [closest, least] = [{ x, y }, distance];
    });
    return closest;
  }

  private indexOf(x: number, y: number): number {
    return (y - this.area.bottom) * this.width + x - this.area.left;
  }
}
