import { type Phrase, parse } from 'scratchblocks/syntax/index.js';
import { blankProject, blankTarget } from '../project/blank.ts';
import type { List, Message, Project, StageSize, Target, Value, Variable } from '../project/model.ts';
import { layOut, type Paragraph } from './layout.ts';
import { nameOf, signatureOf } from './phrases.ts';
import { type NameKind, ScriptReader, type Vocabulary } from './script-reader.ts';

/** A sprite or the stage, with its scripts as text. */
export interface Part extends Partial<Omit<Target, 'scripts' | 'variables' | 'lists'>> {
  /**
   * In the notation of scratchblocks, with an empty line between scripts. `//` lines above a script become a comment
   * there. `// without screen refresh` after a `define` line means just that.
   */
  readonly scripts?: string;
  readonly hiddenScripts?: string;
  /** A name that no part declares is made for all sprites, by the first block that picks it from a menu. */
  readonly variables?: Readonly<Record<string, Value>>;
  readonly lists?: Readonly<Record<string, readonly Value[]>>;
}

export interface Composition {
  readonly stage?: Part;
  readonly sprites: readonly (Part & { readonly name: string })[];
  readonly stageSize?: StageSize;
}

interface Data {
  readonly variables: Variable[];
  readonly lists: List[];
}

interface Passage {
  readonly heading: string;
  readonly phrases: readonly Phrase[];
  readonly hidden: boolean;
}

export const dataId = (owner: string, kind: NameKind, name: string): string => `${owner} ${kind} ${name}`;

function passages(text: string, hidden: boolean): Passage[] {
  return text.split(/\n\s*\n/).flatMap((paragraph) => {
    const lines = paragraph.split('\n').map((line) => line.trim());
    const heading = lines.filter((line) => line.startsWith('//')).map((line) => line.slice(2).trim());
    const { scripts } = parse(lines.filter((line) => !line.startsWith('//')).join('\n'));
    return scripts.map(({ blocks }, index) => ({
      heading: index === 0 ? heading.join(' ') : '',
      phrases: blocks,
      hidden,
    }));
  });
}

const declared = (owner: string, { variables = {}, lists = {} }: Part): Data => ({
  variables: Object.entries(variables).map(([name, value]) => ({ id: dataId(owner, 'variable', name), name, value })),
  lists: Object.entries(lists).map(([name, items]) => ({ id: dataId(owner, 'list', name), name, items })),
});

/** Named for their first line, so that ids stay the same when other scripts change. */
function scriptName([first]: readonly Phrase[], taken: Set<string>): string {
  const words = (signatureOf(first)?.proccode ?? (first ? nameOf(first) : '')).replace(/%[sb]|[^a-z ]/gi, '');
  const stem = words.trim().replace(/ +/g, '-') || 'script';
  let name = stem;
  for (let count = 2; taken.has(name); count++) name = `${stem}-${count}`;
  taken.add(name);
  return name;
}

class Composer {
  readonly messages: Message[] = [];
  readonly globals: Data;

  constructor(stage: Part) {
    this.globals = declared('Stage', stage);
  }

  target(base: Target, part: Part): Target {
    const { scripts = '', hiddenScripts = '', variables, lists, ...settings } = part;
    const own = base.isStage ? this.globals : declared(base.name, part);
    const all = [...passages(scripts, false), ...passages(hiddenScripts, true)];
    const find = (table: keyof Data, name: string) =>
      [...own[table], ...this.globals[table]].find((data) => data.name === name);
    const vocabulary: Vocabulary = {
      project: { ...blankProject(), messages: this.messages },
      target: base,
      signatures: all.flatMap(({ phrases }) => signatureOf(phrases[0]) ?? []),
      kindOf: (name) => (find('variables', name) ? 'variable' : find('lists', name) && 'list'),
      field: (kind, name) => {
        const known = kind === 'message' ? this.messages.find((each) => each.name === name) : find(`${kind}s`, name);
        return { value: name, id: known?.id ?? this.declare(kind, name) };
      },
    };
    const names = new Set<string>();
    const paragraphs = all.map(({ heading, phrases, hidden }): Paragraph => {
      const reader = new ScriptReader(vocabulary, scriptName(phrases, names));
      return {
        heading,
        script: { blocks: reader.stack(phrases), ...(hidden && { hidden }) },
        comments: reader.comments,
      };
    });
    const { scripts: placed, comments } = layOut(paragraphs);
    return { ...base, ...own, scripts: placed, comments, ...settings };
  }

  private declare(kind: NameKind, name: string): string {
    const id = dataId('Stage', kind, name);
    if (kind === 'message') this.messages.push({ id, name });
    else if (kind === 'list') this.globals.lists.push({ id, name, items: [] });
    else this.globals.variables.push({ id, name, value: 0 });
    return id;
  }
}

/** Builds a project from text. It is how the starter projects and the tests are written. */
export function compose({ stage = {}, sprites, stageSize }: Composition): Project {
  const blank = blankProject();
  const composer = new Composer(stage);
  return {
    ...blank,
    stage: composer.target(blank.stage, stage),
    sprites: sprites.map((part, index) =>
      composer.target(blankTarget(part.name, { id: part.name, layerOrder: index + 1 }), part),
    ),
    messages: composer.messages,
    stageSize: stageSize ?? blank.stageSize,
  };
}
