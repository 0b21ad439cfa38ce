import type { IDBPTransaction } from 'idb';
import { type Card, database, type Schema } from './database.ts';

const STORES = ['cards', 'files', 'parting'] as const;

export type Transaction = IDBPTransaction<Schema, typeof STORES, 'readwrite'>;

/** Does all of the work or none. When it resolves, the work is on the disk. */
export async function transact<T>(work: (transaction: Transaction) => Promise<T>): Promise<T> {
  const transaction = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const working = work(transaction).catch((error: unknown) => {
    // A request that throws, unlike one that fails, would let the earlier ones commit.
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [result] = await Promise.all([working, transaction.done]);
  return result;
}

export async function dropUnusedFiles(transaction: Transaction, digests: readonly string[]): Promise<void> {
  const users = transaction.objectStore('cards').index('digests');
  await Promise.all(
    [...new Set(digests)].map(async (digest) => {
      if ((await users.getKey(digest)) === undefined) await transaction.objectStore('files').delete(digest);
    }),
  );
}

export async function dropCards(transaction: Transaction, cards: readonly Card[]): Promise<void> {
  await Promise.all(cards.map(({ id }) => transaction.objectStore('cards').delete(id)));
  const digests = cards.flatMap((card) => card.digests);
  await dropUnusedFiles(transaction, digests);
}
