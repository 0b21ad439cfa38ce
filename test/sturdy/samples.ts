import { blankTarget } from '../../src/project/blank.ts';
import { mapTargetBlocks } from '../../src/project/blocks.ts';
import { makeAsset } from '../../src/project/ids.ts';
import { withMonitorShown } from '../../src/project/monitors.ts';
import { wav } from '../stage/wav.ts';
import { box, projectOf } from '../support/play.ts';

export const ODD_TEXTS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'toString',
  '"',
  "'",
  '\\',
  '`${a}`',
  '*/',
  '\0',
  '\n',
  '\r',
  '\u2028',
  '\ud800',
  '\udc00x',
  '\ufeff',
  '\u202e',
  '👩‍👩‍👧',
  '</script>',
  '<img src=x onerror="window.hacked=1">',
  '&amp;',
  '../up',
  'C:\\con',
  '{name}',
  '%{BKY_UNDO}',
  '%1',
  '$&',
  '-0',
  'NaN',
];

export const sound = (name, bytes = wav({ data: Array(400).fill(9) })) => ({
  name,
  asset: makeAsset(bytes, 'wav'),
  rate: 22050,
  sampleCount: 200,
});

/** With the monitors of the stage's variables and lists shown. */
export function watched(project) {
  const { variables, lists } = project.stage;
  const all = [
    ...variables.map(({ id, name }) => ({ id, opcode: 'data_variable', params: { VARIABLE: name }, targetId: null })),
    ...lists.map(({ id, name }) => ({ id, opcode: 'data_listcontents', params: { LIST: name }, targetId: null })),
  ];
  return { ...project, monitors: all.reduce((shown, each) => withMonitorShown(shown, each, true, 360), []) };
}

/** A little of everything that a project can hold. */
export const GAME = watched(
  projectOf({
    stage: { variables: { score: 0 }, lists: { names: ['Ada'] }, costumes: [box('day', '#ffffff')] },
    sprites: [
      {
        name: 'Hero',
        variables: { lives: 3 },
        sounds: [sound('pop'), sound('bang', wav({ data: [1, 2] }))],
        scripts: `
          // A heading
          when flag clicked
          set [score v] to ((score) + (lives)) // A comment on a block
          add (names) to [names v]
          switch costume to (green v)
          start sound (pop v)
          repeat (2)
            broadcast (go v)
            shout [hey] <touching (Ball v)?>
          end

          define shout (words) <loudly>
          say (words)

          (score)`,
      },
      {
        name: 'Ball',
        scripts: 'when I receive [go v]\nchange x by ([lives v] of (Hero v))\ncreate clone of (myself v)\nnext costume',
        hiddenScripts: 'when flag clicked\nswitch backdrop to (day v)\nstamp',
      },
    ],
  }),
);

const NAMED = watched(
  projectOf({
    stage: { variables: { ODD: '' }, lists: { ODD: [] } },
    sprites: [
      {
        name: 'ODD',
        costumes: [box('first', '#ff0000'), box('ODD', '#00c800')],
        sounds: [sound('ODD')],
        scripts: `
          // ODD
          when flag clicked
          set [ODD v] to [VALUE]
          broadcast (ODD v)

          when I receive [ODD v]
          switch costume to (ODD v)
          do ODD [VALUE]

          define do ODD (input)
          add (input) to [ODD v]
          say (join [>] (input))`,
      },
    ],
  }),
);

/** Its sprite, costume, sound, variable, list, message, comment and custom block all have this name. */
export function namedProject(name, value) {
  const odd = (text) => text.replace(/ODD|VALUE/g, (found) => (found === 'ODD' ? name : value));
  const mapValues = (record, change) => Object.fromEntries(Object.entries(record).map(([k, v]) => [k, change(v)]));
  const rename = (all) => all.map((each) => ({ ...each, name: odd(each.name) }));
  const renameBlock = ({ fields, mutation, ...block }) => ({
    ...block,
    fields: mapValues(fields, (field) => ({ ...field, value: odd(String(field.value)) })),
    ...(mutation && { mutation: { ...mutation, proccode: odd(mutation.proccode) } }),
  });
  const renameTarget = (target) => ({
    ...mapTargetBlocks(target, renameBlock),
    ...Object.fromEntries(['variables', 'lists', 'costumes', 'sounds'].map((key) => [key, rename(target[key])])),
    name: odd(target.name),
    comments: target.comments.map((comment) => ({ ...comment, text: odd(comment.text) })),
  });
  const [stage, sprites] = [renameTarget(NAMED.stage), NAMED.sprites.map(renameTarget)];
  return watched({ ...NAMED, stage, sprites, messages: rename(NAMED.messages) });
}

/** A stack of 5,000 blocks, 500 nested operators and recursion 50,000 deep. It says `5000 501 50000`. */
export function giantProject() {
  const project = projectOf(`
    when flag clicked
    move (10) steps
    set [sum v] to ((1) + (1))
    change [count v] by (1)
    dive (50000)
    change [depth v] by (0)
    say (join (count) (join [ ] (join (sum) (join [ ] (depth)))))

    define dive (left) // without screen refresh
    if <(left) > (0)> then
      dive ((left) - (1))
      change [depth v] by (1)
    end`);
  const [main, dive] = project.sprites[0].scripts;
  const [hat, move, set, change, ...end] = main.blocks;
  const [add] = set.inputs.VALUE.blocks;
  const copy = (block, mark) =>
    mapTargetBlocks(blankTarget('', { scripts: [{ x: 0, y: 0, blocks: [block] }] }), (each) => ({
      ...each,
      id: `${each.id}-${mark}`,
    })).scripts[0].blocks[0];
  let sum = add;
  for (let level = 1; level < 500; level++) {
    const outer = copy(add, level);
    sum = { ...outer, inputs: { ...outer.inputs, NUM2: { ...outer.inputs.NUM2, blocks: [sum] } } };
  }
  const changes = Array.from({ length: 5000 }, (_, index) => copy(change, index));
  const blocks = [hat, move, { ...set, inputs: { VALUE: { ...set.inputs.VALUE, blocks: [sum] } } }, ...changes, ...end];
  const scripts = [
    { x: 0, y: 0, blocks },
    { ...dive, x: -500, y: 0 },
  ];
  return { ...project, sprites: [{ ...project.sprites[0], scripts }] };
}
