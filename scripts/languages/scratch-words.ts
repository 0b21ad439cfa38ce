import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import commands from 'scratchblocks/syntax/commands.js';
import { type BlockDefinition, CATEGORIES } from '../../blocks/index.ts';
import { ROOT } from './locales.ts';

/** The words that Scratch has for blocks, as the package scratchblocks ships them, under Thaler's keys. */

const FOLDER = join(ROOT, 'node_modules/scratchblocks/locales');

interface ScratchLocale {
  readonly name: string;
  readonly commands: Readonly<Record<string, string>>;
  readonly palette: Readonly<Record<string, string>>;
  readonly definePrefix: readonly string[];
  readonly defineSuffix: readonly string[];
  readonly soundEffects: readonly string[];
  readonly osis: readonly string[];
  readonly math: readonly string[];
}

type Entry = [key: string, text: string | undefined];

export const languageCodes = (): string[] =>
  readdirSync(FOLDER).flatMap((name) => (name.endsWith('.json') ? [name.replace('.json', '')] : []));

export const scratchLocale = (code: string): ScratchLocale =>
  JSON.parse(readFileSync(join(FOLDER, `${code}.json`), 'utf8'));

const MATHS = 'abs,floor,ceiling,sqrt,sin,cos,tan,asin,acos,atan,ln,log,e ^,10 ^'.split(',');

/** The package has no menus, but these options read like a block. */
const OPTIONS_LIKE_BLOCKS = {
  'x position': 'MOTION_XPOSITION',
  'y position': 'MOTION_YPOSITION',
  direction: 'MOTION_DIRECTION',
  size: 'LOOKS_SIZE',
  volume: 'SOUND_VOLUME',
  loudness: 'SENSING_LOUDNESS',
  timer: 'SENSING_TIMER',
  'costume #': 'SENSING_OF_COSTUMENUMBER',
  'backdrop #': 'SENSING_OF_BACKDROPNUMBER',
  'backdrop name': 'SENSING_OF_BACKDROPNAME',
};

const pattern = (label: string) =>
  label
    .replace(/\{\w+\}|%\d/g, '_')
    .replace(/[\s?:%]/g, '')
    .toLowerCase();

const firstLine = ({ label }: BlockDefinition) => label.split(' {SUBSTACK}')[0] ?? '';

/** Blocks are known by their English words, and by their category where two share those. */
const SCRATCH_IDS = new Map(
  CATEGORIES.flatMap(({ id: category, blocks }) =>
    blocks.flatMap((block) => {
      const wanted = pattern(firstLine(block));
      const alike = commands.filter(({ id, spec }) => id && pattern(spec) === wanted);
      const id = (alike.find((each) => category.toLowerCase().startsWith(each.category)) ?? alike[0])?.id;
      return id ? [[block, id] as const] : [];
    }),
  ),
);

/** `%2` is the second slot of the English label, wherever it stands. A label that loses or repeats one is not used. */
function labelIn({ commands: specs }: ScratchLocale, block: BlockDefinition, id: string): string | undefined {
  const spec = specs[id];
  const slots = firstLine(block).match(/\{\w+\}/g) ?? [];
  const numbers = (spec?.match(/%\d/g) ?? []).toSorted().join();
  if (!spec?.trim() || numbers !== slots.map((_, index) => `%${index + 1}`).join()) return undefined;
  const rest = block.label.slice(firstLine(block).length).replace(' else ', ` ${specs.CONTROL_ELSE ?? 'else'} `);
  return spec.replace(/%(\d)/g, (_, number) => slots[number - 1] ?? '') + rest;
}

export function scratchTexts(code: string): [string, string][] {
  const locale = scratchLocale(code);
  // Thaler's hat has its word in front, also where Scratch has it behind.
  const define = locale.definePrefix.join(' ') || locale.defineSuffix.at(-1);
  const entries: Entry[] = [
    ...[...SCRATCH_IDS].flatMap(([block, id]): Entry[] => {
      const label = labelIn(locale, block, id);
      return [
        [`block.${block.opcode}`, label],
        [`notation.${id}`, label && locale.commands[id]],
      ];
    }),
    ['notation.CONTROL_ELSE', locale.commands.CONTROL_ELSE],
    ['block.procedures_definition', define],
    ['workspace.define', define],
    ...CATEGORIES.map(({ id, name }): Entry => [`category.${id}`, locale.palette[name]]),
    ...Object.entries(OPTIONS_LIKE_BLOCKS).map(([option, id]): Entry => [`menu.${option}`, locale.commands[id]]),
    ...optionsInOrder(MATHS, locale.math),
    ...optionsInOrder(['pitch', 'pan left/right'], locale.soundEffects),
    ...optionsInOrder(['other scripts in sprite'], locale.osis),
  ];
  return entries.flatMap(([key, text]) => (text ? [[key, text]] : []));
}

/** A list with a gap does not say which word is missing. */
const optionsInOrder = (english: readonly string[], words: readonly string[]): Entry[] =>
  words.length === english.length ? english.map((option, index) => [`menu.${option}`, words[index]]) : [];
