import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Raised when the meaning of a record changes. A record of a higher format is never read or overwritten. */
export const PROGRESS_FORMAT = 1;

export interface CourseRef {
  readonly id: string;
  /** It came from a file and is kept on this device. Otherwise it is one of Thaler's own. */
  readonly kept: boolean;
}

export interface Outline {
  readonly id: string;
  readonly title: string;
  readonly exercises: readonly { readonly id: string; readonly title: string }[];
}

/** How far the pupil at this device has come with one exercise. */
export interface Progress {
  /** The exercise's. */
  readonly id: string;
  /** The id on the shelf of the copy that was last worked on. */
  readonly project?: string;
  /** Every check has passed at least once. */
  readonly solved?: boolean;
  /** The course that it was last opened from. */
  readonly course?: CourseRef;
}

interface Records {
  progress: Progress;
  courses: Outline;
  /** The course file itself, apart so that courses can be listed cheaply. */
  files: { readonly id: string; readonly bytes: Uint8Array };
}

type Store = keyof Records;
type Stored = { readonly id: string; readonly format: number };
type Schema = DBSchema & Record<Store, { key: string; value: Stored }>;

/** What the browser would not store. It lasts until the page is closed, so a course can still be worked through. */
const unstored: { [S in Store]: Map<string, Records[S]> } = {
  progress: new Map(),
  courses: new Map(),
  files: new Map(),
};

async function withDatabase<T>(work: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>('thaler-progress', 1, {
    upgrade(created) {
      for (const store of ['progress', 'courses', 'files'] as const)
        created.createObjectStore(store, { keyPath: 'id' });
    },
  });
  return work(database).finally(() => database.close());
}

async function read<S extends Store>(store: S, id?: string): Promise<Map<string, Records[S]>> {
  const stored = await withDatabase<Stored[]>((database) => database.getAll<Store>(store, id)).catch(() => []);
  const known = stored.filter(({ format }) => format <= PROGRESS_FORMAT);
  return new Map([...known.map((record) => [record.id, record as Stored & Records[S]] as const), ...unstored[store]]);
}

/** Adds to the record of that id. Gives false if that will not outlast the page. */
async function write<S extends Store>(store: S, changes: Records[S]): Promise<boolean> {
  const record = { ...unstored[store].get(changes.id), ...changes };
  const isStored = await withDatabase(async (database) => {
    const transaction = database.transaction<Store, 'readwrite'>(store, 'readwrite');
    const earlier = await transaction.store.get(record.id);
    if (earlier && earlier.format > PROGRESS_FORMAT) return false;
    await Promise.all([transaction.store.put({ ...earlier, ...record, format: PROGRESS_FORMAT }), transaction.done]);
    return true;
  }).catch(() => false);
  if (isStored) unstored[store].delete(record.id);
  else unstored[store].set(record.id, record);
  return isStored;
}

/** By the id of the exercise. */
export const allProgress = (): Promise<ReadonlyMap<string, Progress>> => read('progress');

export const progressOf = async (id: string): Promise<Progress | undefined> => (await read('progress', id)).get(id);

export const noteProgress = (changes: Progress): Promise<boolean> => write('progress', changes);

export const keptCourses = async (): Promise<Outline[]> => [...(await read('courses')).values()];

export const keptCourseFile = async (id: string): Promise<Uint8Array | undefined> =>
  (await read('files', id)).get(id)?.bytes;

export async function keepCourse(outline: Outline, bytes: Uint8Array): Promise<boolean> {
  const stored = [await write('files', { id: outline.id, bytes }), await write('courses', outline)];
  return stored.every(Boolean);
}

/** The work done in it, and its ticks, stay. */
export async function forgetCourse(id: string): Promise<void> {
  for (const store of ['courses', 'files'] as const) unstored[store].delete(id);
  await withDatabase((database) => Promise.all([database.delete('courses', id), database.delete('files', id)]));
}
