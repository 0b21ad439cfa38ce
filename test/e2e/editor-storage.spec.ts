import { readFileSync } from 'node:fs';
import { Editor, expect, file, test } from './support/editor.ts';

const SAVED = 'Saved on this device';

/** The database exactly as the first release wrote it. Never regenerate it: users' browsers hold the same. */
const FIRST_RELEASE = JSON.parse(readFileSync(new URL('../editor/fixtures/shelf-1.json', import.meta.url), 'utf8'));

const myProjects = (page) => page.getByRole('region', { name: 'My projects' }).getByRole('heading', { level: 3 });

async function plant(page, { version, cards, files }) {
  await page.goto('./thaler.svg');
  await page.evaluate(
    (shelf) =>
      new Promise((resolve) => {
        const request = indexedDB.open('thaler', shelf.version);
        request.onupgradeneeded = ({ target: { result: database } }) => {
          const cardStore = database.createObjectStore('cards', { keyPath: 'id' });
          cardStore.createIndex('digests', 'digests', { multiEntry: true });
          for (const card of shelf.cards) cardStore.put(card);
          const fileStore = database.createObjectStore('files');
          for (const [digest, base64] of Object.entries(shelf.files)) {
            fileStore.put(
              Uint8Array.from(atob(base64), (character) => character.charCodeAt(0)),
              digest,
            );
          }
          database.createObjectStore('parting');
        };
        request.onsuccess = () => resolve(request.result.close());
      }),
    { version, cards, files },
  );
}

const stored = (page, store) =>
  page.evaluate(
    (name) =>
      new Promise((resolve) => {
        indexedDB.open('thaler').onsuccess = ({ target: { result: database } }) => {
          database.transaction(name).objectStore(name).getAll().onsuccess = ({ target }) => resolve(target.result);
          database.close();
        };
      }),
    store,
  );

test('a reload comes back to the same project and sprite', async ({ page, editor }) => {
  await editor.newProject();
  await editor.addSprite('Owl');
  await editor.type('x', '77');
  await editor.type('Project name', 'Night flight');
  await expect(editor.status).toHaveText(SAVED);
  await page.reload();
  await expect(editor.field('Project name')).toHaveValue('Night flight');
  await expect(editor.field('Sprite')).toHaveValue('Owl');
  await expect(editor.field('x')).toHaveValue('77');
});

test('an edit made just before leaving is kept', async ({ page, editor }) => {
  await page.clock.install();
  await editor.newProject();
  // With timers stopped, only the save on leaving can keep it.
  await page.clock.pauseAt(Date.now() + 600_000);
  await editor.type('Sprite', 'Last moment');
  await expect(editor.status).toHaveText('Saving…');
  await page.reload();
  await page.clock.resume();
  await expect(editor.field('Sprite')).toHaveValue('Last moment');
});

test('opening something else keeps the current project, and deleting removes only its own files', async ({
  page,
  editor,
}) => {
  await editor.newProject();
  await editor.type('Project name', 'First');
  await editor.menu('File', 'New project');
  await expect(editor.field('Project name')).toHaveValue('My project');
  await editor.addSprite('Fish');
  await editor.goHome();
  await expect(myProjects(page)).toHaveText(['My project', 'First']);

  await editor.button('Delete My project').click();
  await editor.button('Delete').click();
  await expect(myProjects(page)).toHaveText(['First']);
  const [card] = await stored(page, 'cards');
  expect(await stored(page, 'files')).toHaveLength(card.digests.length);
  await myProjects(page).click();
  await expect(editor.names('Sprites')).toHaveText(['Twinkle']);
  await page.goBack();
  await expect(myProjects(page)).toHaveText(['First']);
});

test('two tabs on one project both keep their work', async ({ page, context, editor }) => {
  await editor.newProject();
  await editor.type('Project name', 'Shared');
  await expect(editor.status).toHaveText(SAVED);
  const other = new Editor(await context.newPage());
  await other.page.goto(page.url());
  await other.type('Sprite', 'Second tab');
  await expect(other.status).toHaveText(SAVED);

  await editor.type('Sprite', 'First tab');
  await expect(editor.notices).toContainText('changed in another tab');
  await Promise.all([page.reload(), other.page.reload()]);
  await expect(editor.field('Project name')).toHaveValue('Shared (copy)');
  await expect(editor.field('Sprite')).toHaveValue('First tab');
  await expect(other.field('Project name')).toHaveValue('Shared');
  await expect(other.field('Sprite')).toHaveValue('Second tab');
});

test('with storage denied, work goes on, the status says so, and leaving offers a file', async ({ page, editor }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Denied', 'SecurityError');
    };
  });
  await editor.newProject();
  await editor.addSprite('Ghost');
  await expect(editor.status).toContainText('Not saved: this browser does not allow it');
  await editor.button('Thaler: back to the start page').click();
  await editor.button('Cancel').click();
  await expect(editor.names('Sprites')).toHaveText(['Twinkle', 'Ghost']);

  await editor.button('Thaler: back to the start page').click();
  const { name, bytes } = await editor.download(() => page.getByRole('dialog').getByText('Save a file').click());
  await expect(page.getByText('cannot keep projects in this browser')).toBeVisible();
  await editor.drop(file(name, bytes));
  await expect(editor.names('Sprites')).toHaveText(['Twinkle', 'Ghost']);
});

test('a full device leaves the last good save whole', async ({ page, editor }) => {
  await editor.newProject();
  await editor.type('Sprite', 'Kept');
  await expect(editor.status).toHaveText(SAVED);
  const before = await stored(page, 'cards');
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await editor.addSprite('Owl');
  await expect(editor.status).toHaveText('Not saved: this device is full');
  expect(await stored(page, 'cards')).toEqual(before);
});

test('what the first release stored still opens', async ({ page, editor }) => {
  await plant(page, FIRST_RELEASE);
  await page.goto('./');
  await myProjects(page).getByText('Night flight').click();
  await expect(editor.names('Sprites')).toHaveText(['Twinkle', 'Owl']);
  const { sprites, stageSize } = await editor.saved();
  expect(stageSize).toEqual({ width: 640, height: 360 });
  expect(sprites[1].x).toBe(77);
  expect(sprites[1].costumes.map(({ asset }) => asset.bytes.length > 0)).toEqual([true, true]);
});

test('a project stored by a newer release is not opened', async ({ page }) => {
  const cards = FIRST_RELEASE.cards.map((card) => ({ ...card, format: 99 }));
  await plant(page, { ...FIRST_RELEASE, cards });
  await page.goto('./');
  await myProjects(page).click();
  await expect(page.getByRole('dialog')).toContainText('A newer Thaler saved “Night flight”');
  expect(await stored(page, 'cards')).toEqual(cards);
});

test('the database of a newer release is left alone', async ({ page, editor }) => {
  await plant(page, { ...FIRST_RELEASE, version: 99 });
  await editor.newProject();
  await editor.type('x', '5');
  await expect(editor.status).toContainText('a newer Thaler');
  expect(await stored(page, 'cards')).toEqual(FIRST_RELEASE.cards);
});
