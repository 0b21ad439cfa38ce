import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { signal } from '@preact/signals';
import { defineMessages } from '../../i18n/messages.ts';
import { newId } from '../../project/ids.ts';
import { CARD_FORMAT, type Card, type Change, database } from './database.ts';
import { storePicture, storeProject, storeWhileLeaving } from './shelf.ts';

const text = defineMessages('autosave', { copyName: '{name} (copy)' });

export type SaveFailure = 'denied' | 'full' | 'newer';
export type SaveStatus = 'untouched' | 'saving' | 'saved' | SaveFailure;

/** What is being saved. */
export interface Source {
  /** It is never stored. */
  readonly isThrowaway?: boolean;
  name(): string;
  files(): ReadonlyMap<string, Uint8Array>;
  picture(): string;
  /** The id that the project is, or is about to be, stored under. */
  storedAs(id: string): void;
  /** Another tab had changed the project, so this one goes on as a copy. */
  becameCopy(name: string): void;
}

const DELAY_MS = 400;
/** Drawing the stage costs more than saving, so quick edits share a picture. */
const PICTURE_AGE_MS = 10_000;

const digests = new WeakMap<Uint8Array, string>();

function digestOf(bytes: Uint8Array): string {
  const digest = digests.get(bytes) ?? bytesToHex(sha256(bytes));
  digests.set(bytes, digest);
  return digest;
}

/** Storing a view would store the whole archive that it looks into. */
const compact = (bytes: Uint8Array) => (bytes.byteLength === bytes.buffer.byteLength ? bytes : bytes.slice());

function failureOf(error: unknown): SaveFailure {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') return 'full';
  return name === 'VersionError' ? 'newer' : 'denied';
}

/** Keeps one open project stored on this device. Nothing is stored before the first `touch`. */
export class Autosave {
  readonly status;
  private readonly source: Source;
  private readonly writer = newId();
  private readonly freshId = newId();
  private card: Card | undefined;
  private picture = { url: '', madeAt: -Infinity, changes: 0 };
  private changes = 0;
  private storedChanges = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private queue = Promise.resolve();

  constructor(source: Source, card?: Card) {
    this.source = source;
    this.card = card;
    this.status = signal<SaveStatus>(card ? 'saved' : 'untouched');
    // Connected early for the sake of `leave`. A refusal shows at the first save.
    void Promise.allSettled([database()]);
  }

  get hasUnsavedWork(): boolean {
    return this.storedChanges !== this.changes;
  }

  get failure(): SaveFailure | undefined {
    const status = this.status.value;
    return status === 'denied' || status === 'full' || status === 'newer' ? status : undefined;
  }

  /** Something changed. Further changes do not put the save off. */
  touch(): void {
    if (this.source.isThrowaway) return;
    if (this.changes++ === 0 && !this.card) this.source.storedAs(this.freshId);
    if (!this.failure) this.status.value = 'saving';
    this.timer ??= setTimeout(() => void this.flush(), DELAY_MS);
  }

  /** Saves now. Never rejects: `status` tells how it went. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.queue = this.queue.then(() => this.save());
    return this.queue;
  }

  /** Saves now, and brings the picture up to date for the list of projects. */
  async finish(): Promise<void> {
    await this.flush();
    if (!this.card || this.hasUnsavedWork || this.picture.changes === this.changes) return;
    this.drawPicture();
    // An old picture loses no work.
    await Promise.allSettled([storePicture(this.card, this.picture.url)]);
  }

  /** The page is closing. */
  leave(): void {
    if (!this.hasUnsavedWork) return;
    const change = this.describe();
    const unstored = [...change.contents].filter(([digest]) => !this.card?.digests.includes(digest));
    storeWhileLeaving({ ...change, contents: new Map(unstored) });
  }

  private async save(): Promise<void> {
    if (!this.hasUnsavedWork) return;
    const { changes } = this;
    try {
      const change = this.describe();
      this.card = await storeProject(change);
      this.storedChanges = changes;
      this.status.value = this.hasUnsavedWork ? 'saving' : 'saved';
      if (this.card.id !== change.card.id) {
        this.source.storedAs(this.card.id);
        this.source.becameCopy(this.card.name);
      }
    } catch (error) {
      this.status.value = failureOf(error);
    }
  }

  private drawPicture(): void {
    this.picture = { url: this.source.picture(), madeAt: performance.now(), changes: this.changes };
  }

  private describe(): Change {
    const files = this.source.files();
    const contents = [...files.values()].map((bytes) => [digestOf(bytes), compact(bytes)] as const);
    const name = this.source.name();
    if (performance.now() - this.picture.madeAt > PICTURE_AGE_MS) this.drawPicture();
    const card = {
      format: CARD_FORMAT,
      id: this.card?.id ?? this.freshId,
      name,
      savedAt: Date.now(),
      revision: this.card?.revision ?? 0,
      writer: this.writer,
      picture: this.picture.url,
      fileNames: [...files.keys()],
      digests: contents.map(([digest]) => digest),
    };
    return { card, contents: new Map(contents), copyName: text('copyName', { name }) };
  }
}
