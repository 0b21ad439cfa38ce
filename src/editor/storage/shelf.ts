import type { IDBPTransaction } from 'idb';
import { defineMessages } from '../../i18n/messages.ts';
import { newId } from '../../project/ids.ts';
import { Refusal } from '../../project/refusal.ts';
import { CARD_FORMAT, type Card, type Change, connectedDatabase, database, type Schema } from './database.ts';

const text = defineMessages('shelf', {
  gone: 'That project is not on this device any more.',
  newer: 'A newer Thaler saved “{name}”. Reload this page to get it, then try again.',
});

const STORES = ['cards', 'files', 'parting'] as const;

type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORES, 'readwrite');
  const working = work(transaction).catch((error: unknown) => {
    // A request that throws, unlike one that fails, would let the earlier ones commit.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

async function dropUnusedFiles(transaction: Transaction, digests: readonly string[]): Promise<void> {
  const users = transaction.objectStore('cards').index('digests');
  await Promise.all(
    digests.map(async (digest) => {
      if ((await users.count(digest)) === 0) await transaction.objectStore('files').delete(digest);
    }),
  );
}

async function apply(transaction: Transaction, { card, contents, copyName }: Change): Promise<Card> {
  const cards = transaction.objectStore('cards');
  const files = transaction.objectStore('files');
  const stored = await cards.get(card.id);
  const taken =
    stored && (stored.format > CARD_FORMAT || (stored.revision !== card.revision && stored.writer !== card.writer));
  const saved = taken
    ? { ...card, id: newId(), name: copyName, revision: 1 }
    : { ...card, revision: (stored?.revision ?? card.revision) + 1 };
  await Promise.all(
    [...contents].map(async ([digest, bytes]) => {
      if ((await files.getKey(digest)) === undefined) await files.put(bytes, digest);
    }),
  );
  await cards.put(saved);
  await transaction.objectStore('parting').delete(card.writer);
  if (stored) await dropUnusedFiles(transaction, stored.digests);
  return saved;
}

async function applyParting(transaction: Transaction): Promise<void> {
  for (const change of await transaction.objectStore('parting').getAll()) {
    if (change.card.format <= CARD_FORMAT) await apply(transaction, change);
  }
}

/** Stores all of it or nothing. If another tab has saved the project meanwhile, the result is a copy with a new id. */
export const storeProject = (change: Change): Promise<Card> => transact((transaction) => apply(transaction, change));

/** Does nothing if the project has been saved again since `card`. */
export const storePicture = (card: Card, picture: string): Promise<void> =>
  transact(async (transaction) => {
    const cards = transaction.objectStore('cards');
    const stored = await cards.get(card.id);
    if (stored?.revision === card.revision && stored.writer === card.writer) await cards.put({ ...stored, picture });
  });

/** Stores without waiting for any answer. The next visit finishes the job. */
export function storeWhileLeaving(change: Change): void {
  const transaction = connectedDatabase()?.transaction('parting', 'readwrite');
  if (!transaction) return;
  // Nobody is left to tell about a failure.
  void Promise.allSettled([transaction.store.put(change, change.card.writer), transaction.done]);
  transaction.commit();
}

/** A full disk must not keep anyone from reading; the parting saves wait for the next time. */
async function settledDatabase() {
  await Promise.allSettled([transact(applyParting)]);
  return database();
}

/** The latest first. */
export async function listProjects(): Promise<Card[]> {
  const cards = await (await settledDatabase()).getAll('cards');
  return cards.sort((a, b) => b.savedAt - a.savedAt);
}

export async function readProject(id: string): Promise<{ card: Card; files: Map<string, Uint8Array> }> {
  const transaction = (await settledDatabase()).transaction(['cards', 'files']);
  const card = await transaction.objectStore('cards').get(id);
  if (!card) throw new Refusal(text('gone'));
  if (card.format > CARD_FORMAT) throw new Refusal(text('newer', { name: card.name }));
  const contents = await Promise.all(card.digests.map((digest) => transaction.objectStore('files').get(digest)));
  const files = new Map<string, Uint8Array>();
  for (const [index, name] of card.fileNames.entries()) {
    const bytes = contents[index];
    if (bytes) files.set(name, bytes);
  }
  return { card, files };
}

export const deleteProject = (card: Card): Promise<void> =>
  transact(async (transaction) => {
    await transaction.objectStore('cards').delete(card.id);
    await dropUnusedFiles(transaction, card.digests);
  });
