import { constant } from '../src/compiler/expression.ts';
import { type Category, chosen, flow, inline } from './define.ts';
import { anything, fixedName } from './slots.ts';

// A `procedures_call` has no definition here: its words and slots come from the custom block that it calls.
const blocks = [
  flow('procedures_definition', {
    label: 'define',
    help: 'Says what a block of your own does.',
    shape: 'hat',
    offeredTo: 'nobody',
    action: () => ({ kind: 'nothing' }),
  }),
  inline('argument_reporter_string_number', {
    label: '{VALUE}',
    inputs: { VALUE: fixedName() },
    help: 'The number or text that was put into your block.',
    offeredTo: 'nobody',
    value: ({ VALUE }, lowering) => lowering.parameter(chosen(VALUE)) ?? constant(0),
  }),
  inline('argument_reporter_boolean', {
    label: '{VALUE}',
    inputs: { VALUE: fixedName() },
    help: 'The condition that was put into your block.',
    shape: 'boolean',
    offeredTo: 'nobody',
    value: ({ VALUE }, lowering) => lowering.parameter(chosen(VALUE)) ?? constant(0),
  }),
  flow('procedures_return', {
    label: 'return {VALUE}',
    inputs: { VALUE: anything('', 'keeps') },
    help: 'Ends a block of your own, and makes it report this value.',
    shape: 'cap',
    beyondScratch: true,
    action: ({ VALUE }) => ({ kind: 'return', value: VALUE }),
  }),
];

export const myBlocks: Category = { id: 'myBlocks', name: 'My Blocks', blocks };
