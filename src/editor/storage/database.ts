import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';

/** Raised when the meaning of a `Card` changes. A card of a higher format is never opened or overwritten. */
export const CARD_FORMAT = 2;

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
  /** The files of its `.sb3`. */
  readonly fileNames: readonly string[];
  /** The keys in the `files` store of their pieces, one file after another. */
  readonly digests: readonly string[];

  // Format 1 has none of the following.

  /** Of how many pieces each file is made. One each when absent. */
  readonly pieceCounts?: readonly number[];
  /** Of each piece, in bytes. */
  readonly sizes?: readonly number[];
  /** How many changes the writer had made. Tells which of two of its saves is the later. */
  readonly changes?: number;
  /** When it last left an earlier version behind. */
  readonly versionAt?: number;
  /** When it was put in the bin. */
  readonly binnedAt?: number;
}

/** A save on its way into the database. */
export interface Change {
  /** Its `revision` is the one that the writer started from; 0 for a new project. */
  readonly card: Card;
  /** By digest. May leave out what is stored already. */
  readonly contents: ReadonlyMap<string, Uint8Array>;
  /** What the project is called if it has to be kept as a copy. */
  readonly copyName: string;
  /** The writer has not renamed it, so a name given in another tab stays. */
  readonly keepsName?: boolean;
}

export interface Schema extends DBSchema {
  /** Projects and their earlier versions. Version 1 of the database needs no upgrade for these, so no old tab is cut off. */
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

/** Counts the times that the browser or another tab took the database away, perhaps to clear it. */
export const interruptions = signal(0);

function interrupt(): void {
  disconnect();
  interruptions.value++;
}

async function connect(): Promise<Database> {
  connected = await openDB<Schema>('thaler', 1, {
    upgrade(created) {
      created.createObjectStore('cards', { keyPath: 'id' }).createIndex('digests', 'digests', { multiEntry: true });
      created.createObjectStore('files');
      created.createObjectStore('parting');
    },
    // A newer Thaler in another tab wants to upgrade, or something wants to delete.
    blocking: interrupt,
    terminated: interrupt,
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
