/** Hints about how a script is put together. */
import { definitionOf } from '../../blocks/index.ts';
import { TOUCHING_SLOTS } from '../../blocks/touching.ts';
import { eachBlock } from '../project/blocks.ts';
import type { Block, Script } from '../project/model.ts';
import { callShape } from '../project/procedures.ts';
import type { Hint } from './hint.ts';

const IFS = new Set(['control_if', 'control_if_else']);
/** What a player does, or what comes about, only once the game is under way. */
const LIVE = new Set(['sensing_keypressed', 'sensing_mousedown', ...TOUCHING_SLOTS.keys()]);
const TAKES_TIME = /wait|until|repeat|while|for_each|glide|forsecs|ForBeats|procedures_call/;

function holds(blocks: readonly Block[], isWanted: (block: Block) => boolean): boolean {
  let found = false;
  eachBlock(blocks, (block) => (found ||= isWanted(block)));
  return found;
}

function shapeOf({ blocks: [first] }: Script) {
  return first?.opcode === 'procedures_call' ? callShape(first) : definitionOf(first?.opcode ?? '')?.shape;
}

/** An unknown block may well be a hat. */
export const canRun = (script: Script): boolean => (shapeOf(script) ?? 'hat') === 'hat' && script.blocks.length > 1;

/** A lone reporter is no script. Beside scripts that work, a lone block has only been put aside. */
export function missingHat(script: Script, othersRun: boolean): Hint[] {
  const [first, second] = script.blocks;
  const shape = shapeOf(script);
  if (!first || (shape !== 'command' && shape !== 'cap')) return [];
  const isLone = !second && !first.inputs.SUBSTACK?.blocks.length;
  return isLone && othersRun ? [] : [{ kind: 'noHat', blockId: first.id }];
}

/**
 * The `if` blocks that are reached in the very moment of the green flag, and that ask about something which can only
 * happen later. `changesLater` tells that of a variable, by its id.
 */
export function testedOnce({ blocks: [hat, ...rest] }: Script, changesLater: (id: string) => boolean): Hint[] {
  if (hat?.opcode !== 'event_whenflagclicked') return [];
  const isLive = ({ opcode, fields }: Block) =>
    LIVE.has(opcode) || (opcode === 'data_variable' && changesLater(fields.VARIABLE?.id ?? ''));
  const hints: Hint[] = [];
  for (const block of rest) {
    if (!IFS.has(block.opcode)) {
      if (holds([block], ({ opcode }) => TAKES_TIME.test(opcode))) break;
    } else if (holds(block.inputs.CONDITION?.blocks ?? [], isLive))
      hints.push({ kind: 'testedOnce', blockId: block.id });
    else if (holds([block], ({ opcode }) => TAKES_TIME.test(opcode))) break;
  }
  return hints;
}
