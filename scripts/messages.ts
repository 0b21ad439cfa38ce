import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { englishTexts } from './languages/english.ts';
import { LOCALES, readAreas, translatedLanguages } from './languages/locales.ts';
import { fits, type Review, review } from './languages/review.ts';
import { areaOf, nameOf, readWorksheet, writeWorksheet } from './languages/worksheet.ts';

/**
 * Prints a worksheet of what is missing or stale in each language. Given a filled-in worksheet, it first takes that
 * into `locales/`, and drops the keys that are left over.
 */

const english = englishTexts();
const reviewAll = () => translatedLanguages().map((language) => review(language, english));

function save({ language, pairs }: Review): void {
  const areas = new Map<string, string[]>();
  for (const key of english.keys()) {
    const pair = pairs.get(key)?.map((text) => JSON.stringify(text));
    if (!pair) continue;
    areas.set(areaOf(key), [
      ...(areas.get(areaOf(key)) ?? []),
      `  ${JSON.stringify(nameOf(key))}: [${pair.join(', ')}]`,
    ]);
  }
  const pathOf = (area: string) => join(LOCALES, language, `${area}.json`);
  for (const area of readAreas(language).keys()) if (!areas.has(area)) rmSync(pathOf(area));
  for (const [area, lines] of areas) writeFileSync(pathOf(area), `{\n${lines.join(',\n')}\n}\n`);
}

function takeIn(path: string): void {
  const reviews = reviewAll();
  for (const { key, language, translation } of readWorksheet(readFileSync(path, 'utf8'))) {
    const [text, pairs] = [english.get(key), reviews.find((each) => each.language === language)?.pairs];
    if (text !== undefined && pairs && fits(text, translation)) pairs.set(key, [text, translation]);
    else {
      const why = !pairs ? 'no such language' : text === undefined ? 'no such key' : 'its placeholders differ';
      console.error(`Not taken: ${language} ${key} (${why})`);
      process.exitCode = 1;
    }
  }
  reviews.forEach(save);
}

process.argv.slice(2).forEach(takeIn);

const reviews = reviewAll();
for (const { language, missing, stale, broken, leftOver } of reviews) {
  const counts = `${missing.length} missing, ${stale.length} stale, ${broken.length} with wrong placeholders`;
  console.log(`# ${language}: of ${english.size} texts, ${counts}. Left over: ${leftOver.join(', ') || 'none'}`);
}
console.log(writeWorksheet(english, reviews));
