import { activeBlock, eachBlock, own } from '../../project/blocks.ts';
import type { Block, Input, Script, Target, Value } from '../../project/model.ts';
import { definedBy, proccodeOf } from '../../project/procedures.ts';

/** More values than a keyboard has keys tell nothing. */
const MOST = 100;
/** Blocks to look at for one question, so that no project can hold the page. */
const EFFORT = 5000;

/** The slot in which each of these blocks gives a variable or a list a value. */
const WRITES = new Map([
  ['data_setvariableto', 'VALUE'],
  ['data_addtolist', 'ITEM'],
  ['data_insertatlist', 'ITEM'],
  ['data_replaceitemoflist', 'ITEM'],
]);

export interface Place {
  readonly target: Target;
  readonly script: Script;
}

interface Source extends Place {
  readonly block: Block;
}

const dataOf = ({ fields }: Block) => (fields.VARIABLE ?? fields.LIST)?.id;

/** A sprite's own variables share their ids with those of its duplicates. */
function ownerOf(block: Block, target: Target, stage: Target): Target {
  return [...target.variables, ...target.lists].some(({ id }) => id === dataOf(block)) ? target : stage;
}

/** What a slot may hold, as far as the scripts tell without being run. */
export class PossibleValues {
  private readonly stage: Target;
  private readonly places: readonly Place[];
  private index: Map<string, Source[]> | undefined;
  private readonly visiting = new Set<Block>();
  private effort = 0;

  constructor(stage: Target, places: readonly Place[]) {
    this.stage = stage;
    this.places = places;
  }

  of(input: Input | undefined, place: Place): Value[] {
    if (this.visiting.size === 0) this.effort = EFFORT;
    const block = activeBlock(input);
    if (!block || this.visiting.has(block) || this.effort-- <= 0 || this.visiting.size > MOST) return [];
    this.visiting.add(block);
    const values =
      block === input?.shadow ? Object.values(block.fields).map(({ value }) => value) : this.reported(block, place);
    this.visiting.delete(block);
    return [...new Set(values)].slice(0, MOST);
  }

  private reported(block: Block, place: Place): Value[] {
    const slot = (name: string) => this.of(own(block.inputs, name), place);
    switch (block.opcode) {
      case 'data_variable':
      case 'data_itemoflist':
        return this.stored(block, place);
      case 'argument_reporter_string_number':
        return this.passed(block, place);
      case 'procedures_call':
        return this.sources(`return ${place.target.id} ${proccodeOf(block)}`).flatMap((source) =>
          this.of(source.block.inputs.VALUE, source),
        );
      case 'operator_letter_of': {
        const isTyped = block.inputs.LETTER?.blocks.length === 0;
        const letters = (word: Value) => String(word).slice(0, MOST).split('');
        return slot('STRING').flatMap((word) =>
          isTyped ? (letters(word)[Number(slot('LETTER')[0]) - 1] ?? []) : letters(word),
        );
      }
      case 'operator_join': {
        const ends = slot('STRING2');
        return slot('STRING1').flatMap((start) => ends.map((end) => `${start}${end}`.slice(0, MOST)));
      }
      case 'operator_random': {
        const ends = [...slot('FROM'), ...slot('TO')].map(Number);
        const [least, most] = [Math.min(...ends), Math.max(...ends)];
        const isFew = ends.length > 0 && ends.every(Number.isInteger) && most - least < MOST;
        return isFew ? Array.from({ length: most - least + 1 }, (_, step) => least + step) : [];
      }
      default:
        return [];
    }
  }

  private stored(block: Block, place: Place): Value[] {
    const owner = ownerOf(block, place.target, this.stage);
    const id = dataOf(block);
    const written = this.sources(`write ${owner.id} ${id}`).flatMap((source) =>
      this.of(own(source.block.inputs, WRITES.get(source.block.opcode) ?? ''), source),
    );
    const items = owner.lists.find((list) => list.id === id)?.items.slice(0, MOST) ?? [];
    // A variable begins as 0, which is no key of the game's.
    const saved = owner.variables.filter((variable) => variable.id === id && String(variable.value) !== '0');
    return [...written, ...items, ...saved.map(({ value }) => value)];
  }

  private passed({ fields }: Block, { target, script }: Place): Value[] {
    const signature = definedBy(script);
    const parameter = signature?.parameters.findLast(({ name }) => name === fields.VALUE?.value);
    if (!signature || !parameter) return [];
    return this.sources(`call ${target.id} ${signature.proccode}`).flatMap((source) =>
      this.of(own(source.block.inputs, parameter.id), source),
    );
  }

  private sources(topic: string): readonly Source[] {
    this.index ??= this.indexSources();
    return this.index.get(topic) ?? [];
  }

  private indexSources(): Map<string, Source[]> {
    const index = new Map<string, Source[]>();
    for (const place of this.places) {
      eachBlock(place.script.blocks, (block) => {
        const topic = this.topicOf(block, place);
        if (topic === undefined) return;
        const sources = index.get(topic) ?? [];
        sources.push({ ...place, block });
        index.set(topic, sources);
      });
    }
    return index;
  }

  private topicOf(block: Block, { target, script }: Place): string | undefined {
    if (WRITES.has(block.opcode)) return `write ${ownerOf(block, target, this.stage).id} ${dataOf(block)}`;
    if (block.opcode === 'procedures_call') return `call ${target.id} ${proccodeOf(block)}`;
    return block.opcode === 'procedures_return' ? `return ${target.id} ${definedBy(script)?.proccode}` : undefined;
  }
}
