import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { arrange } from '../../src/stage/pad/arrangement.ts';
import { HeldKeys } from '../../src/stage/pad/held-keys.ts';
import { usedKeys } from '../../src/stage/pad/used-keys.ts';
import { projectOf, runtimeOf } from '../support/play.ts';

const keysOf = (source) => [...usedKeys(projectOf(source))].sort();
const asks = (key) => `if <key ${key} pressed?> then\nend`;

test.each([
  ['no keys', 'move (10) steps', []],
  ['hats', 'when [a v] key pressed\n\nwhen [any v] key pressed', ['A', 'any']],
  ['a question', asks('(up arrow v)'), ['up arrow']],
  ['loose blocks', `when flag clicked\n\n${asks('(x v)')}`, []],
  ['a variable', `set [k v] to [w]\nset [k v] to [enter]\n${asks('(k)')}`, ['W', 'enter']],
  ['variables in a circle', `set [j v] to [q]\nset [k v] to (j)\nset [j v] to (k)\n${asks('(k)')}`, ['Q']],
  ['a list', `add [a] to [keys v]\nadd [space] to [keys v]\n${asks('(item (timer) of [keys v])')}`, ['A', 'space']],
  ['letters', asks('(letter (timer) of [abc])'), ['A', 'B', 'C']],
  ['one letter', asks('(letter (2) of [abc])'), ['B']],
  ['joined words', `set [k v] to [left]\n${asks('(join (k) [ arrow])')}`, ['left arrow']],
  ['chance', asks('(pick random (1) to (3))'), ['1', '2', '3']],
  ['an input', `when flag clicked\nsteer [j]\nsteer [l]\n\ndefine steer (k)\n${asks('(k)')}`, ['J', 'L']],
  ['a reporter', `when flag clicked\n${asks('(jump key)')}\n\ndefine jump key\nreturn [z]`, ['Z']],
  ['what cannot be known', asks('(answer)'), []],
])('the keys of a project with %s', (_, source, keys) => expect(keysOf(source)).toEqual(keys));

test('Makey Makey blocks use keys too', () => {
  const project = projectOf('when flag clicked');
  const hat = (opcode, name, value) => {
    const shadow = { id: `${name} menu`, opcode: `makeymakey_menu_${name}`, inputs: {}, fields: { [name]: { value } } };
    return { x: 0, y: 0, blocks: [{ id: name, opcode, inputs: { [name]: { shadow, blocks: [] } }, fields: {} }] };
  };
  const scripts = [
    hat('makeymakey_whenMakeyKeyPressed', 'KEY', 'SPACE'),
    hat('makeymakey_whenCodePressed', 'SEQUENCE', 'LEFT UP'),
  ];
  const keys = usedKeys({ ...project, stage: { ...project.stage, scripts } });
  expect([...keys]).toEqual(['space', 'left arrow', 'up arrow']);
});

test('the key that is offered for a value is the one that the engine wants', async () => {
  const project = projectOf(`change [k v] by (0)\n${asks('(k)')}`);
  const { input } = await runtimeOf(project);
  const values = fc.oneof(fc.integer({ min: 1, max: 120 }), fc.string({ minLength: 1 }), fc.constantFrom('enter', 'é'));
  const agrees = (value) => {
    const holding = (target) => ({ ...target, variables: target.variables.map((each) => ({ ...each, value })) });
    const [key] = usedKeys({ ...project, stage: holding(project.stage), sprites: project.sprites.map(holding) });
    input.releaseKeys();
    input.keyDown(key);
    return input.isKeyDown(value);
  };
  fc.assert(
    fc.property(
      values.filter((value) => value !== '0'),
      agrees,
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['W,S,up arrow,down arrow,1,2,space', 'up:W down:S 1', 'up:up arrow down:down arrow 2 space'],
  ['space,left arrow,right arrow', 'space', 'left:left arrow right:right arrow'],
  ['A,D,W,space', 'up:W left:A right:D', 'space'],
  ['A,D,F,S', 'A S', 'D F'],
])('%s are laid out for two thumbs', (keys, ...expected) => {
  const { left, right } = arrange(new Set(keys.split(',')));
  const words = ({ pad, others }) => [...pad.map((key) => key.join(':')), ...others].join(' ');
  expect([words(left), words(right)]).toEqual(expected);
});

test('a tap lasts until a frame has seen it, and a key repeats until its last finger leaves', () => {
  vi.useFakeTimers();
  const log = [];
  let frame;
  const input = { keyDown: (key) => log.push(`+${key}`), keyUp: (key) => log.push(`-${key}`) };
  const held = new HeldKeys(
    { input, wake() {}, onFrame: (listener) => (frame = listener) },
    new AbortController().signal,
  );
  held.press('A');
  held.release('A');
  expect(log).toEqual(['+A']);
  frame();
  held.press('B');
  held.press('B');
  frame();
  held.release('B');
  vi.advanceTimersByTime(300);
  held.release('B');
  vi.advanceTimersByTime(300);
  expect(log).toEqual(['+A', '-A', '+B', '+B', '+B', '-B']);
  vi.useRealTimers();
});
