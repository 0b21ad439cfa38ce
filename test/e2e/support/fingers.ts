import { expect } from './editor.ts';
import { test as base } from './solving.ts';

export async function centreOf(locator) {
  await expect(locator).toBeVisible();
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Real touch events, through the browser's own input. A place is a locator or a point. */
export class Fingers {
  readonly device;

  constructor(device) {
    this.device = device;
  }

  async send(type, places) {
    const points = await Promise.all(places.map((place) => (place.boundingBox ? centreOf(place) : place)));
    const touchPoints = points.map(({ x, y }, id) => ({ x, y, id }));
    await this.device.send('Input.dispatchTouchEvent', { type, touchPoints });
  }

  down = (...places) => this.send('touchStart', places);
  move = (...places) => this.send('touchMove', places);
  up = () => this.send('touchEnd', []);

  /** Each stroke is a finger's first and last point. */
  async stroke(...strokes) {
    const at = (share) =>
      strokes.map(([from, to]) => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }));
    // Not awaited in between, or a slow machine would turn it into a long press.
    await Promise.all([this.down(...at(0)), this.move(...at(0.2))]);
    for (const share of [0.4, 0.7, 0.95, 1]) await this.move(...at(share));
    await this.up();
  }

  /** Rests a finger until something shows. */
  async hold(place, until) {
    await this.down(place);
    await expect(until).toBeVisible();
    await this.up();
  }
}

export const test = base.extend<{ fingers: Fingers }>({
  actionTimeout: 20_000,
  hasTouch: true,
  isMobile: true,
  fingers: async ({ page }, use) => use(new Fingers(await page.context().newCDPSession(page))),
});

export { expect };
