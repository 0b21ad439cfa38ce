import { readFileSync } from 'node:fs';

export const SAVED = 'Saved on this device';

/** The database exactly as a release wrote it. Never regenerate one: users' browsers hold the same. */
export const shelfFixture = (format) =>
  JSON.parse(readFileSync(new URL(`../../editor/fixtures/shelf-${format}.json`, import.meta.url), 'utf8'));

export const myProjects = (page) =>
  page.getByRole('region', { name: 'My projects' }).getByRole('heading', { level: 3 });

export async function plant(page, { version, cards, files }) {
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

export const stored = (page, store) =>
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
