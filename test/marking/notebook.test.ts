import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Notebook } from '../../src/editor/marking/notebook.ts';
import { digestOf } from '../../src/exercise/marking/digest.ts';

const KEY = 'thaler.marking.hop';
const ADA = { pupil: 'Ada', digest: digestOf(new TextEncoder().encode('test')) };
const BEN = { ...ADA, pupil: 'Ben' };

function device(stored?) {
  const items = new Map(stored ? [[KEY, stored]] : []);
  const storage = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
  return { items, storage, open: () => new Notebook('hop', () => storage) };
}

test('notes of format 1 are read', () => {
  const { open } = device(readFileSync(new URL('fixtures/notes-1.json', import.meta.url), 'utf8'));
  expect(open().noteOf(ADA)).toEqual({ comment: 'Nearly there.', overrides: { 'goes-right': 1.5 } });
  expect(open().noteOf(BEN)).toEqual({ comment: '', overrides: {} });
});

test("two tabs keep each other's notes, until they are deleted", () => {
  const { open, items } = device();
  const [one, other] = [open(), open()];
  one.override(ADA, 'a', 1);
  one.override(ADA, 'b', 2);
  other.comment(BEN, 'Good');
  one.override(ADA, 'b', undefined);
  expect([open().noteOf(ADA).overrides, open().noteOf(BEN).comment]).toEqual([{ a: 1 }, 'Good']);
  one.forget();
  expect(items.size).toBe(0);
});

test('notes of a newer format are left alone, and the teacher is told', () => {
  const { open, items } = device('{"format":2}');
  const notebook = open();
  notebook.comment(ADA, 'Good');
  expect([items.get(KEY), notebook.noteOf(ADA).comment]).toEqual(['{"format":2}', 'Good']);
  expect(notebook.warning.value).toContain('newer');
});

test('with the storage full, notes last as long as the screen, and the teacher is told', () => {
  const { open, storage } = device();
  storage.setItem = () => {
    throw new Error('full');
  };
  const notebook = open();
  notebook.comment(ADA, 'Good');
  notebook.comment(BEN, 'Fine');
  expect([notebook.noteOf(ADA).comment, notebook.noteOf(BEN).comment]).toEqual(['Good', 'Fine']);
  expect(notebook.warning.value).toContain('cannot keep');
});
