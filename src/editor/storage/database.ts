import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Raised when the meaning of a `Card` changes. A card of a higher format is never opened or overwritten. */
export const CARD_FORMAT = 1;

/** What is known about a stored project without opening it. */
export interface Card {
  readonly format: number;
  readonly id: string;
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Counts the saves. */
  readonly revision: number;
  /** Names the visit to the editor that saved it last. */
  readonly writer: string;
  /** A `data:` address, or empty. */
  readonly picture: string;
  /** The files of its `.sb3`, and at the same positions their keys in the `files` store. */
  readonly fileNames: readonly string[];
  readonly digests: readonly string[];
}

/** A save on its way into the database. */
export interface Change {
  /** Its `revision` is the one that the writer started from; 0 for a new project. */
  readonly card: Card;
  /** By digest. May leave out what is stored already. */
  readonly contents: ReadonlyMap<string, Uint8Array>;
  /** What the project is called if it has to be kept as a copy. */
  readonly copyName: string;
}

export interface Schema extends DBSchema {
  cards: { key: string; value: Card; indexes: { digests: string } };
  /** By the SHA-256 of the bytes, so that projects share them. */
  files: { key: string; value: Uint8Array };
  /** By writer: saves made while a page was closing, with no time left to look at `cards`. */
  parting: { key: string; value: Change };
}

export type Database = IDBPDatabase<Schema>;

let connecting: Promise<Database> | undefined;
let connected: Database | undefined;

function disconnect(): void {
  connected?.close();
  connected = undefined;
  connecting = undefined;
}

async function connect(): Promise<Database> {
  connected = await openDB<Schema>('thaler', 1, {
    upgrade(created) {
      created.createObjectStore('cards', { keyPath: 'id' }).createIndex('digests', 'digests', { multiEntry: true });
      created.createObjectStore('files');
      created.createObjectStore('parting');
    },
    // A newer Thaler in another tab wants to upgrade.
    blocking: disconnect,
    terminated: disconnect,
  });
  return connected;
}

/** Rejects when the browser denies storage, and with a `VersionError` when a newer Thaler has been here. */
export function database(): Promise<Database> {
  connecting ??= connect().catch((error: unknown) => {
    disconnect();
    throw error;
  });
  return connecting;
}

/** For a closing page, which cannot wait. */
export const connectedDatabase = (): Database | undefined => connected;
