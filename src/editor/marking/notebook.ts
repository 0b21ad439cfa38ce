import { signal } from '@preact/signals';
import * as v from 'valibot';
import { NO_NOTE, type Note, type Row } from '../../exercise/marking/sheet.ts';
import { defineMessages } from '../../i18n/messages.ts';

const text = defineMessages('notebook', {
  notKept:
    'Thaler cannot keep your points and comments in this browser. Download the CSV or print the feedback before you leave.',
  unreadable:
    'This device has points and comments for this exercise that this Thaler cannot read, perhaps from a newer one. They are left as they are, and new ones are not kept.',
});

const FORMAT = 1;
const KEY_START = 'thaler.marking.';

const StoredNotes = v.object({
  format: v.literal(FORMAT),
  notes: v.record(
    v.string(),
    v.object({ comment: v.string(), overrides: v.record(v.string(), v.pipe(v.number(), v.minValue(0))) }),
  ),
});

type Notes = Readonly<Record<string, Note>>;

/** A note belongs to one pupil's one file. It does not pass to a later hand-in, which may deserve another mark. */
const keyOf = ({ digest, pupil }: Row) => `${digest} ${pupil}`;

function parse(json: string | null): Notes | undefined {
  if (json === null) return {};
  const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), StoredNotes), json);
  return stored.success ? stored.output.notes : undefined;
}

/** What is stored for each exercise, by its id. */
export const storedNotebooks = (): [string, string][] =>
  Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(KEY_START))
    .map(([key, json]) => [key.slice(KEY_START.length), json]);

/** Adds the notes that this device lacks. */
export function mergeNotebook(exerciseId: string, json: string): void {
  const [given, own] = [parse(json), parse(localStorage.getItem(KEY_START + exerciseId))];
  if (!given || !own) throw new Error('These notes are not in a known format.');
  localStorage.setItem(KEY_START + exerciseId, JSON.stringify({ format: FORMAT, notes: { ...given, ...own } }));
}

/** The teacher's points and comments for one exercise. Each change is stored at once. */
export class Notebook {
  readonly notes = signal<Notes>({});
  /** Why the notes last only as long as the screen, or empty. */
  readonly warning = signal('');
  private readonly key: string;
  private readonly storage: () => Storage;

  /** Merely asking for `localStorage` throws where the browser denies it. */
  constructor(exerciseId: string, storage = () => localStorage) {
    this.key = KEY_START + exerciseId;
    this.storage = storage;
    this.notes.value = this.read() ?? {};
  }

  noteOf(row: Row): Note {
    return this.notes.value[keyOf(row)] ?? NO_NOTE;
  }

  comment(row: Row, comment: string): void {
    this.change(row, (note) => ({ ...note, comment }));
  }

  /** Without points, the check's own result counts again. */
  override(row: Row, checkId: string, points: number | undefined): void {
    this.change(row, ({ comment, overrides: { [checkId]: _, ...others } }) => ({
      comment,
      overrides: points === undefined ? others : { ...others, [checkId]: points },
    }));
  }

  forget(): void {
    this.notes.value = {};
    if (this.read()) this.storage().removeItem(this.key);
  }

  private read(): Notes | undefined {
    try {
      const notes = parse(this.storage().getItem(this.key));
      if (!notes) this.warning.value = text('unreadable');
      return notes;
    } catch {
      this.warning.value = text('notKept');
      return undefined;
    }
  }

  private change(row: Row, edit: (note: Note) => Note): void {
    // Read again, since another tab may be marking another class. After a failed write, ours are the newer.
    const stored = this.read();
    const latest = stored && !this.warning.peek() ? stored : { ...stored, ...this.notes.peek() };
    const { [keyOf(row)]: before = NO_NOTE, ...others } = latest;
    const note = edit(before);
    const isEmpty = note.comment === '' && Object.keys(note.overrides).length === 0;
    const notes = isEmpty ? others : { ...others, [keyOf(row)]: note };
    this.notes.value = notes;
    if (!stored) return;
    try {
      this.storage().setItem(this.key, JSON.stringify({ format: FORMAT, notes }));
      this.warning.value = '';
    } catch {
      this.warning.value = text('notKept');
    }
  }
}
