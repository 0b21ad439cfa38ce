import { CARD_FORMAT, type Card, database } from './database.ts';
import { thin } from './thinning.ts';
import { dropCards, type Transaction } from './transaction.ts';

/** An earlier version is a card whose id is `~PROJECT/REVISION`, which sorts after those of all projects. */
const MARK = '~';

export const allProjects = () => IDBKeyRange.upperBound(MARK, true);
export const versionsOf = (id: string) => IDBKeyRange.bound(`${MARK}${id}/`, `${MARK}${id}/\uffff`);

export const holdTheSame = (a: Card, b: Card): boolean => a.digests.join() === b.digests.join();

const latestFirst = (versions: readonly Card[]) =>
  versions.filter(({ format }) => format <= CARD_FORMAT).sort((a, b) => b.revision - a.revision);

/** Keeps `replaced`, which `current` has just taken the place of, and thins out the others. */
export async function keepVersion(transaction: Transaction, replaced: Card, current: Card): Promise<void> {
  const cards = transaction.objectStore('cards');
  const { binnedAt, ...version } = replaced;
  await cards.put({ ...version, id: `${MARK}${replaced.id}/${replaced.revision}` });
  const versions = latestFirst(await cards.getAll(versionsOf(replaced.id)));
  const kept = thin(current, versions);
  const surplus = versions.filter((version) => !kept.includes(version));
  await dropCards(transaction, surplus);
}

/** The latest first. */
export const listVersions = async (id: string): Promise<Card[]> =>
  latestFirst(await (await database()).getAll('cards', versionsOf(id)));
