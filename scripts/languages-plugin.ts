import type { Plugin } from 'vite';
import { generatedFiles } from './generated-files.ts';
import { languageCodes } from './languages/scratch-words.ts';
import { languageTable } from './languages/tables.ts';

/** Puts one file of texts for each language into the site, and lists them in `virtual:languages`. */
export const languages = (): Plugin =>
  generatedFiles('languages', (add) => {
    const list = languageCodes().map((code) => {
      const { texts, ...language } = languageTable(code);
      return { ...language, file: add(`languages/${code}`, Object.fromEntries(texts)) };
    });
    const { compare } = new Intl.Collator('en');
    return [{ code: 'en', name: 'English', interface: 'en' }, ...list.sort((a, b) => compare(a.name, b.name))];
  });
