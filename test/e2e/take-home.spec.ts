import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { decode } from 'fast-png';
import { makeAsset } from '../../src/project/ids.ts';
import { box, projectOf } from '../support/play.ts';
import { expect, test } from './support/blocks.ts';
import { file } from './support/editor.ts';
import { exportPage, playOffline } from './support/sharing.ts';

test.use({ webGl: true });

/** A second of a loud tone, as a WAV file. */
function tone() {
  const rate = 8000;
  const bytes = Buffer.alloc(44 + rate);
  bytes.write('RIFF');
  bytes.writeUInt32LE(36 + rate, 4);
  bytes.write('WAVEfmt ', 8);
  for (const [index, word] of [16, 0x10001, rate, rate, 0x80001].entries()) bytes.writeUInt32LE(word, 16 + 4 * index);
  bytes.write('data', 36);
  bytes.writeUInt32LE(rate, 40);
  for (let at = 0; at < rate; at++) bytes[44 + at] = 128 + 100 * Math.sin(at / 3);
  return { name: 'tone', asset: makeAsset(new Uint8Array(bytes), 'wav'), rate, sampleCount: rate };
}

const SCRIPTS = `when flag clicked
  say [Hello]
  forever
  play sound (tone v) until done
  end

  when [space v] key pressed
  turn cw (15) degrees
  say <touching color [#0000ff]?>`;
const GAME = projectOf({
  stage: { costumes: [box('sea', '#0000ff', 480, 360)] },
  sprites: [{ name: 'Main', scripts: SCRIPTS, sounds: [tone()] }],
});

test('a game is taken home as one page, plays on a phone with no network, and opens again', async ({
  editor,
  page,
  browser,
}) => {
  await editor.open(GAME);
  const name = '<b>Ada & "Bo"</b>';
  await editor.type('Project name', name);
  const exported = await exportPage(editor);
  expect(exported.name).toMatch(/\.html$/);
  expect(exported.bytes.length).toBeLessThan(2_000_000);

  const game = await playOffline(browser, exported.bytes, { viewport: { width: 640, height: 320 } });
  await expect(game.page).toHaveTitle(name);
  await game.page.keyboard.press('Space');
  await expect.poll(game.said).toEqual(['Hello', 'true']);
  for (const viewport of [
    { width: 640, height: 320 },
    { width: 320, height: 640 },
  ]) {
    await game.page.setViewportSize(viewport);
    await expect(game.stage).toBeInViewport({ ratio: 0.99 });
    expect((await game.stage.boundingBox()).width).toBeGreaterThanOrEqual(320);
  }
  await game.page.getByRole('button', { name: 'Full screen' }).click();
  await expect(game.page.locator('.player:fullscreen')).toBeVisible();
  await game.page.getByRole('button', { name: 'Licences' }).click();
  await expect(game.page.getByRole('dialog')).toContainText('== pixi.js ==');
  await game.close();

  await editor.pickFiles(() => editor.menu('File', 'Open a file'), [file('Again.html', exported.bytes)]);
  await expect(editor.field('Project name')).toHaveValue('Again');
  await expect(page.locator('.blocklySvg [data-opcode="looks_say"]')).toHaveCount(2);
});

test('the command writes such a page too', async ({ browser }) => {
  const path = test.info().outputPath('out.html');
  execFileSync(process.execPath, ['dist-cli/thaler.js', 'convert', 'projects/star-thalers', path]);
  const game = await playOffline(browser, readFileSync(path));
  await expect(game.page).toHaveTitle('star-thalers');
  await expect(game.page.locator('.running')).toBeVisible();
  await game.close();
});

/** Plays a video to its end. Gives its loudest sample, and the share of white in its last frame. */
const examine = (page, bytes) =>
  page.evaluate(
    async (numbers) => {
      const data = new Uint8Array(numbers);
      const video = Object.assign(document.createElement('video'), {
        src: URL.createObjectURL(new Blob([data])),
        muted: true,
      });
      await video.play();
      await new Promise((resolve) => video.addEventListener('ended', resolve));
      const context = new OffscreenCanvas(480, 360).getContext('2d');
      context.drawImage(video, 0, 0, 480, 360);
      const pixels = context.getImageData(0, 0, 480, 360).data;
      const share = (matches) =>
        pixels.filter((_, at) => at % 4 === 0 && matches(pixels.subarray(at))).length / (480 * 360);
      const sound = await new OfflineAudioContext(1, 1, 8000).decodeAudioData(data.buffer);
      return {
        loudest: sound.getChannelData(0).reduce((most, sample) => Math.max(most, sample), 0),
        blue: share(([red, , blue]) => red < 60 && blue > 200),
        white: share(([red, green]) => red > 220 && green > 220),
      };
    },
    [...bytes],
  );

test('scripts are saved as pictures, and the stage as a video with sound and speech', async ({
  editor,
  blocks,
  page,
}) => {
  await editor.open(GAME, 'Sea');
  await blocks.menu(blocks.all('control_forever'), 'Save a picture of this script');
  const png = await editor.download(() => editor.button('Save as PNG').click());
  const { data } = decode(png.bytes);
  const holds = (...colour) =>
    data.some((_, at) => at % 4 === 0 && colour.every((part, index) => data[at + index] === part));
  // The green flag and the purple of Looks, but not the blue of the other script's Motion block.
  expect([png.name, holds(0x4c, 0xbf, 0x56), holds(0xb2, 0x8c, 0xff), holds(0x66, 0xa6, 0xff)]).toEqual([
    'Main blocks.png',
    true,
    true,
    false,
  ]);
  await blocks.workspaceMenu('Save a picture of all scripts');
  const svg = new TextDecoder().decode((await editor.download(() => editor.button('Save as SVG').click())).bytes);
  for (const part of ['Hello', 'degrees', 'Helvetica']) expect(svg).toContain(part);
  await expect(blocks.scripts).toHaveCount(2);
  await expect(editor.button('Undo')).toBeDisabled();

  await editor.menu('Stage menu', 'Record a video');
  await expect(page.getByRole('dialog')).toContainText('up to 3 minutes');
  await editor.button('Record from the green flag').click();
  await expect(editor.button('Stop recording')).toHaveText(/0:(0[3-9]|[1-5]\d) \/ 3:00/);
  await editor.button('Stop recording').click();
  const video = await editor.download(() => editor.button('Save the video').click());
  expect(video.name).toMatch(/^Sea\.(mp4|webm)$/);
  await editor.button('Stop').click();
  const { loudest, blue, white } = await examine(page, video.bytes);
  expect(loudest).toBeGreaterThan(0.3);
  expect(blue).toBeGreaterThan(0.9);
  expect(white).toBeGreaterThan(0.004);

  await page.evaluate(() => Reflect.deleteProperty(window, 'MediaRecorder'));
  await editor.menu('Stage menu', 'Record a video');
  await expect(editor.notices).toContainText('This browser cannot record videos');
});
