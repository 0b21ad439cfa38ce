import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type * as BlocklyApi from 'blockly/core';
import { definitionOf } from '../../blocks/index.ts';
import { LITERAL_FIELDS } from '../../blocks/slots.ts';
import { activeBlock } from '../../src/project/blocks.ts';
import type { Block, Script } from '../../src/project/model.ts';
import { proccodeOf } from '../../src/project/procedures.ts';
import type { Tab } from './tab.ts';

declare const Blockly: typeof BlocklyApi;
type State = BlocklyApi.serialization.blocks.State;
type Ends = 'output' | 'statement';

const LIBRARY = dirname(createRequire(import.meta.url).resolve('blockly'));
/** The editor has drawn its palette before any script, so Blockly gets about as many blocks to warm up with. */
const WARM_UP_SCRIPTS = 3;

const isStack = (name: string) => name.startsWith('SUBSTACK');

function fieldOf({ opcode }: Block, name: string, value: string) {
  if (opcode in LITERAL_FIELDS) return { type: 'field_input', name };
  if (/^(data_variable|data_listcontents|argument_)/.test(opcode)) return { type: 'field_label_serializable', name };
  return { type: 'field_dropdown', name, options: [[value || ' ', value]] };
}

/** Turns scripts into Blockly's own JSON, with the same words, fields and slots. Covered shadows are left out. */
class Translator {
  readonly types = new Map<string, string>();

  private typeOf(block: Block, ends: Ends): string {
    const fields = Object.entries(block.fields).map(([name, { value }]) => fieldOf(block, name, String(value)));
    const inputs = Object.keys(block.inputs).map((name) => ({
      type: isStack(name) ? 'input_statement' : 'input_value',
      name,
    }));
    const args0 = [...fields, ...inputs];
    const label = proccodeOf(block).replace(/%./g, '{}') || (definitionOf(block.opcode)?.label ?? '');
    const words = label.replaceAll('%', '').split(/\{\w*\}/);
    const message0 = `${args0.map((_, index) => `${words[index] ?? ''} %${index + 1}`).join(' ')} ${words.slice(args0.length).join('')}`;
    const joints = ends === 'output' ? { output: null } : { previousStatement: null, nextStatement: null };
    const definition = JSON.stringify({ message0, args0, inputsInline: true, colour: 210, ...joints });
    const type = this.types.get(definition) ?? `block${this.types.size}`;
    this.types.set(definition, type);
    return type;
  }

  stack(blocks: readonly Block[], ends: Ends): State | undefined {
    return blocks.reduceRight<State | undefined>((next, block) => {
      const inputs = Object.entries(block.inputs).map(([name, input]) => {
        if (isStack(name)) return [name, { block: this.stack(input.blocks, 'statement') }];
        const inner = activeBlock(input);
        return [name, inner ? { [inner === input.shadow ? 'shadow' : 'block']: this.stack([inner], 'output') } : {}];
      });
      const fields = Object.entries(block.fields).map(([name, { value }]) => [name, String(value)]);
      return {
        type: this.typeOf(block, ends),
        fields: Object.fromEntries(fields),
        inputs: Object.fromEntries(inputs),
        ...(next && { next: { block: next } }),
      };
    }, undefined);
  }
}

/** What it costs Blockly alone, with the zelos renderer and no toolbox, to load and paint the scripts. */
export async function bareBlocklyCost(tab: Tab, scripts: readonly Script[], slowdown: number): Promise<number> {
  const translator = new Translator();
  const states = scripts.flatMap(({ x, y, blocks, stray }) =>
    stray ? [] : { ...translator.stack(blocks, 'statement'), x, y },
  );
  const definitions = [...translator.types].map(([definition, type]) => ({ ...JSON.parse(definition), type }));
  const { page } = tab;
  await page.setContent('<div id="blocks" style="width: 560px; height: 670px"></div>');
  for (const file of ['blockly_compressed.js', 'msg/en.js']) await page.addScriptTag({ path: join(LIBRARY, file) });
  const loader = await page.evaluateHandle(
    ([json, warmUp]) => {
      const sent = JSON.parse(json) as { definitions: object[]; states: State[] };
      Blockly.defineBlocksWithJsonArray(sent.definitions);
      const options = { renderer: 'zelos', media: 'data:,', sounds: false, move: { scrollbars: true } };
      const workspace = Blockly.inject('blocks', { ...options, zoom: { startScale: 0.675 } });
      const load = (blocks: State[]) => {
        Blockly.serialization.workspaces.load({ blocks: { blocks } }, workspace);
        Blockly.renderManagement.triggerQueuedRenders();
        if (workspace.getTopBlocks().length !== blocks.length) throw new Error('Blockly did not load every script.');
      };
      // Events would only make it slower.
      Blockly.Events.disable();
      load(sent.states.slice(1, 1 + warmUp));
      workspace.clear();
      return { loadAll: () => load(sent.states) };
    },
    [JSON.stringify({ definitions, states }), WARM_UP_SCRIPTS] as const,
  );
  await tab.painted();
  await tab.slowDown(slowdown);
  return tab.cost(() => loader.evaluate(({ loadAll }) => loadAll()));
}
