import { expect, test } from 'vitest';
import { BLUE, figure, GREEN, pixelAt, RED, square, stageWith, WHITE } from './fixtures.ts';

const nib = (diameter, colour = BLUE, opacity = 1) => ({ colour, diameter, opacity });
const alphas = (pen, column, rows) => rows.map((row) => pixelAt(pen.raster(), column, row)[3]);

test('lines of width 1, 2 and 3 fill whole pixels', async () => {
  const { pen } = (await stageWith()).scene;
  const rowsFor = (diameter) => {
    pen.clear();
    pen.line(-10, 0, 10, 0, nib(diameter));
    return alphas(pen, 240, [177, 178, 179, 180, 181]);
  };
  expect([1, 2, 3].map(rowsFor)).toEqual([
    [0, 0, 255, 0, 0],
    [0, 0, 255, 255, 0],
    [0, 255, 255, 255, 0],
  ]);
});

test('translucent dots add up', async () => {
  const { pen } = (await stageWith()).scene;
  pen.line(0, 0, 0, 0, nib(10, RED, 0.5));
  pen.line(0, 0, 0, 0, nib(10, BLUE, 0.5));
  expect(pixelAt(pen.raster(), 240, 180)).toEqual([64, 0, 128, 192]);
  expect(alphas(pen, 244, [175, 180])).toEqual([0, expect.toSatisfy((alpha) => alpha > 128)]);
});

test('marks keep their order, and a stamp stays as it was made', async () => {
  const { scene, layers } = await stageWith();
  const sprite = figure(square(GREEN), { visible: false });
  scene.pen.line(-50, 0, 50, 0, nib(6, RED));
  scene.pen.stamp(sprite);
  scene.pen.line(5, -50, 5, 50, nib(4));
  Object.assign(sprite, { x: 100, costume: square(RED) });
  expect([-20, -5, 5, 100].map((x) => scene.colourAt(layers, x, 0))).toEqual([RED, GREEN, BLUE, WHITE]);
  scene.pen.clear();
  expect(scene.colourAt(layers, -5, 0)).toBe(WHITE);
});

test('the log stays bounded, and nothing drawn is lost', async () => {
  const { scene, layers } = await stageWith();
  scene.pen.line(-100, 0, -100, 0, nib(9, RED));
  for (let count = 0; count < 600_000; count++) scene.pen.line(0, 0, 0, 0, nib(1));
  scene.pen.line(100, 0, 100, 0, nib(9, GREEN));
  expect(scene.pen.marks.fullness).toBeLessThan(0.5);
  expect([-100, 100].map((x) => scene.colourAt(layers, x, 0))).toEqual([RED, GREEN]);
});

test('a large stage has a pen layer to its corners', async () => {
  const { scene, layers } = await stageWith();
  scene.resize({ width: 2200, height: 2200 });
  scene.pen.line(-1e7, -1e7, 1e7, 1e7, nib(8));
  expect([1090, -1090].map((x) => scene.colourAt(layers, x, 1090))).toEqual([BLUE, WHITE]);
});
