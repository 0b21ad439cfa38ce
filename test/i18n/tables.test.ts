import { describe, expect, test } from 'vitest';
import { CATEGORIES } from '../../blocks/index.ts';
import { englishTexts } from '../../scripts/languages/english.ts';
import { translatedLanguages } from '../../scripts/languages/locales.ts';
import { fits, review } from '../../scripts/languages/review.ts';
import { languageCodes, scratchTexts } from '../../scripts/languages/scratch-words.ts';
import { languageTable } from '../../scripts/languages/tables.ts';
import { readWorksheet, writeWorksheet } from '../../scripts/languages/worksheet.ts';

const english = englishTexts();
const BLOCKS = CATEGORIES.flatMap(({ blocks }) => blocks);

describe.each(translatedLanguages())('%s', (language) => {
  const { missing, stale, broken, leftOver, pairs } = review(language, english);

  test('is complete and up to date: `npm run messages` prints what to fill in', () => {
    expect({ missing, stale }).toEqual({ missing: [], stale: [] });
  });

  test('has the placeholders of the English, and no key that is left over', () => {
    expect({ broken, leftOver }).toEqual({ broken: [], leftOver: [] });
  });

  test('pictures the same blocks in each lesson, and has the same numbers', () => {
    const outline = (text) => text.match(/^```.*|^end$|:: custom|-?\d{2,}/gm)?.toSorted();
    const lessons = [...pairs].filter(([key]) => key.startsWith('lesson.')).map(([, pair]) => pair);
    expect(lessons.length).toBeGreaterThan(200);
    for (const [text, translation] of lessons) expect(outline(translation), translation).toEqual(outline(text));
  });
});

test('a translation fits when it shows the same values', () => {
  expect(fits('{count} blocks', '{count} {count|Block|Blöcke}')).toBe(true);
  expect(fits('{count} {count|day|days}', '{count} d')).toBe(true);
  expect(fits('{count} blocks', '{Anzahl} Blöcke')).toBe(false);
  expect(fits('{count} blocks', '{count|Block|Blöcke}')).toBe(false);
  expect(fits('Edit %1', 'Bearbeiten')).toBe(false);
});

test('a worksheet that is filled in gives its translations back', () => {
  const texts = new Map([
    ['menu.up arrow', 'up arrow'],
    ['menu.done', 'done'],
    ['task.one', 'One.\n\nTwo.'],
  ]);
  const pairs = new Map([['task.one', ['One.', 'Eins.']]]);
  const sheet = writeWorksheet(texts, [
    { language: 'de', pairs, missing: ['menu.up arrow'], stale: ['task.one'], broken: [], leftOver: [] },
  ]);
  expect(readWorksheet(sheet)).toEqual([]);
  expect(readWorksheet(`${sheet.replace(' de ', ' de hoch')}Eins.\\n\\nZwei.`)).toEqual([
    { key: 'menu.up arrow', language: 'de', translation: 'hoch' },
    { key: 'task.one', language: 'de', translation: 'Eins.\n\nZwei.' },
  ]);
});

test("every language has most of Scratch's blocks, each with exactly its slots", () => {
  const slots = (label) => label.match(/\{\w+\}/g)?.toSorted();
  expect(languageCodes().length).toBeGreaterThan(70);
  for (const code of languageCodes()) {
    const texts = new Map(scratchTexts(code));
    const translated = BLOCKS.filter(({ opcode }) => texts.has(`block.${opcode}`));
    expect(translated.length, code).toBeGreaterThan(100);
    expect(translated.map(({ opcode }) => slots(texts.get(`block.${opcode}`)))).toEqual(
      translated.map(({ label }) => slots(label)),
    );
  }
});

test('slots keep their meaning where a language has them in another order', () => {
  const [german, spanish] = ['de', 'es'].map((code) => new Map(scratchTexts(code)));
  expect(german.get('block.looks_goforwardbackwardlayers')).toBe('gehe {NUM} Ebenen {FORWARD_BACKWARD}');
  expect(german.get('block.control_if_else')).toBe('falls {CONDITION}, dann {SUBSTACK} sonst {SUBSTACK2}');
  expect(spanish.get('block.operator_contains')).toBe('¿{STRING2} está en {STRING1}?');
});

test('a language with blocks only has an English interface, and one from right to left mirrors < and >', () => {
  const arabic = languageTable('ar');
  expect(arabic).toMatchObject({ interface: 'en', rightToLeft: true });
  expect(arabic.texts.has('topBar.file')).toBe(false);
  expect(arabic.texts.get('block.operator_lt')).toBe('{OPERAND1} \u200f<\u200f {OPERAND2}');
  expect(languageTable('es-419').texts.get('topBar.file')).toBe('Archivo');
});
