import { expect, test } from '@playwright/test';
import { makeAsset } from '../../src/project/ids.ts';
import { drag, expectPixel, openPage, pointOf, screenOf } from '../stage/page.ts';
import { wav } from '../stage/wav.ts';

const MARKUP =
  '<script type="module" src="player.js"></script><thaler-player src="project.sb3"></thaler-player><input>';
const [RED, GREEN, BLUE, WHITE] = [
  [255, 0, 0],
  [0, 200, 0],
  [0, 0, 255],
  [255, 255, 255],
];

const DRAWING = `
  set pen color to [#0000ff]
  set pen size to (10)
  pen down
  go to x: (100) y: (0)
  pen up
  switch costume to (green v)
  stamp
  switch costume to (red v)
  go to x: (0) y: (100)`;

async function expectDrawing(page) {
  await expectPixel(page, 290, 180, BLUE);
  const screen = await screenOf(page);
  expect([screen(340, 180), screen(240, 80), screen(100, 300)]).toEqual([GREEN, RED, WHITE]);
}

/** Starts a project by its flag, and gives a function for what has been said. */
async function start(page, source) {
  await openPage(page, 'embed.html', MARKUP, source);
  await page.locator('thaler-player').evaluate((player) => {
    window.said = [];
    player.addEventListener('say', ({ detail }) => window.said.push(detail.text));
    return player.ready;
  });
  await page.getByRole('button', { name: 'Go', exact: true }).click();
  return () => page.evaluate(() => window.said);
}

test('shows sprites, pen and stamps, and has them back after the graphics card lost them', async ({ page }) => {
  await start(page, DRAWING);
  await expectDrawing(page);
  await page.locator('canvas').evaluate(async (canvas) => {
    const next = (name) => new Promise((resolve) => canvas.addEventListener(name, () => setTimeout(resolve)));
    const control = canvas.getContext('webgl2').getExtension('WEBGL_lose_context');
    control.loseContext();
    await next('webglcontextlost');
    control.restoreContext();
    await next('webglcontextrestored');
  });
  await expectDrawing(page);
});

test('works without WebGL', async ({ page }) => {
  await page.addInitScript(() => {
    const original = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind === '2d' ? original.call(this, kind, options) : null;
    };
  });
  await start(page, DRAWING);
  await expectDrawing(page);
});

test('what was drawn stays sharp when the stage is enlarged', async ({ page }) => {
  await start(page, DRAWING);
  await expectDrawing(page);
  await page.locator('thaler-player').evaluate((player) => (player.style.width = '960px'));
  await expectPixel(page, 580, 350, BLUE);
  const screen = await screenOf(page);
  expect([screen(580, 349), screen(699, 360), screen(700, 360)]).toEqual([WHITE, GREEN, WHITE]);
});

test('Stop ends an endless loop without screen refresh', async ({ page }) => {
  await start(
    page,
    'define spin // without screen refresh\nforever\nchange [n v] by (1)\nend\n\nwhen flag clicked\nsay [busy]\nspin',
  );
  await expect(page.getByRole('note')).toHaveText('busy');
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('keys reach the game, but not from a text field, and are let go with the window', async ({ page }) => {
  const said = await start(
    page,
    'when [left arrow v] key pressed\nsay [down]\nwait until <not <key (left arrow v) pressed?>>\nsay [up]\n\nwhen [a v] key pressed\nsay [a]',
  );
  await page.locator('body > input').press('a');
  await page.locator('canvas').click();
  await page.keyboard.down('ArrowLeft');
  await expect.poll(said).toEqual(['down']);
  await page.evaluate(() => window.dispatchEvent(new Event('blur')));
  await expect.poll(said).toEqual(['down', 'up']);
});

test('even the shortest click is seen, and only a draggable sprite can be dragged', async ({ page }) => {
  const scripts =
    'when flag clicked\nwait until <mouse down?>\nsay (mouse x)\n\nwhen this sprite clicked\nsay [clicked]';
  const said = await start(page, {
    sprites: [
      { name: 'Fixed', scripts },
      { name: 'Loose', x: 100, draggable: true },
    ],
  });
  await page.mouse.click(...(await pointOf(page, 4, 0)));
  await expect.poll(said).toEqual(['4', 'clicked']);
  await drag(page, await pointOf(page, 0, 0), await pointOf(page, 0, -100));
  await drag(page, await pointOf(page, 100, 0), await pointOf(page, 100, -100));
  await expectPixel(page, 340, 280, RED);
  await expectPixel(page, 240, 280, WHITE);
});

test('asks a question, and shows the answer as text', async ({ page }) => {
  await start(page, 'ask [Your name?] and wait\nthink (answer)');
  await expect(page.getByRole('textbox', { name: 'Your name?' })).toBeFocused();
  await page.keyboard.type('<b>Ada</b> L');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('note', { name: 'Main thinks: <b>Ada</b> L' })).toHaveText('<b>Ada</b> L');
  await expect(page.getByRole('textbox', { name: 'Your name?' })).toBeHidden();
});

test('plays sounds at their pitch, and goes on past a damaged one', async ({ page }) => {
  await page.addInitScript(() => {
    const original = Reflect.get(AudioBufferSourceNode.prototype, 'start');
    window.played = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.played.push([this.buffer.duration.toFixed(2), this.playbackRate.value]);
      original.call(this);
    };
  });
  const sound = (name, bytes) => ({ name, asset: makeAsset(bytes, 'wav'), rate: 22050, sampleCount: 2205 });
  const sounds = [
    sound('pcm', wav({ data: new Uint8Array(4410) })),
    sound('adpcm', wav({ format: 0x11, blockSize: 256, bits: 4, data: new Uint8Array(2560) })),
    sound('damaged', Uint8Array.of(1, 2, 3)),
  ];
  const scripts = `when flag clicked
    play sound (pcm v) until done
    set [pitch v] effect to (120) :: sound
    play sound (adpcm v) until done
    play sound (damaged v) until done
    say [over]`;
  const said = await start(page, { sprites: [{ name: 'Main', sounds, scripts }] });
  await expect.poll(said).toEqual(['over']);
  expect(await page.evaluate(() => window.played)).toEqual([
    ['0.10', 1],
    ['0.23', 2],
  ]);
});

test('a file that is no project gets a message, and another file can follow', async ({ page }) => {
  await openPage(page, 'embed.html', MARKUP, new TextEncoder().encode('<html>'));
  await expect(page.getByRole('alert')).toContainText('project');
  await expect(page.getByRole('button', { name: 'Go', exact: true })).toBeDisabled();
  await page.locator('thaler-player').evaluate((player) => player.setAttribute('src', 'absent.sb3'));
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
});

test('a drawing longer than the pen log survives, also when the stage is enlarged', async ({ page }) => {
  const scribble = 'define scribble // without screen refresh\nrepeat (70000)\nstamp\nend';
  const scripts = `${scribble}\n\nwhen flag clicked\n${DRAWING.trim()}\nset [ghost v] effect to (100)\nscribble\nclear graphic effects\nsay [done]`;
  const said = await start(page, scripts);
  await expect.poll(said).toEqual(['done']);
  await expectDrawing(page);
  await page.locator('thaler-player').evaluate((player) => (player.style.width = '960px'));
  await expectPixel(page, 580, 360, BLUE);
});

test('a new source replaces the project', async ({ page }) => {
  await start(page, `set [whirl v] effect to (50)\n${DRAWING.trim()}`);
  await expectDrawing(page);
  await page.locator('thaler-player').evaluate((player) => {
    player.setAttribute('src', './project.sb3');
    return player.ready;
  });
  await expectPixel(page, 290, 180, WHITE);
  await page.locator('thaler-player').evaluate((player) => player.start());
  await expectDrawing(page);
});

test('follows a TurboWarp settings comment', async ({ page }) => {
  const text = '{"width":640,"height":360,"runtimeOptions":{"fencing":false}} // _twconfig_';
  const comments = [{ id: 'c', blockId: null, x: 0, y: 0, width: 200, height: 200, minimized: false, text }];
  const scripts = 'when flag clicked\nsay (stage width)\nset x to (999)\nsay (x position)';
  const said = await start(page, { stage: { comments }, sprites: [{ name: 'Main', scripts }] });
  await expect.poll(said).toEqual(['640', '999']);
});

test('"online?" follows the network', async ({ page, context }) => {
  const said = await start(page, 'wait until <not <online?>>\nsay [gone]\nwait until <online?>\nsay [back]');
  await context.setOffline(true);
  await expect.poll(said).toEqual(['gone']);
  await context.setOffline(false);
  await expect.poll(said).toEqual(['gone', 'back']);
});
