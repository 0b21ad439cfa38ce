import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

const TYPED = ['(0)', '(-0)', '(1)', '(2.50)', '(-3)', '[]', '[ ]', '[x]', '[NaN]', '[Infinity]', '[last]', '[true]'];
const name = fc.constantFrom('a', 'b', 'c');

const { statements } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    name.map((variable) => `(${variable})`),
    fc.constantFrom(...TYPED, '([a v] of (Stage v))', '(pick random (1) to (3))'),
    fc
      .tuple(tie('value'), fc.constantFrom('+', '-', '*', '/', 'mod'), tie('value'))
      .map((parts) => `(${parts.join(' ')})`),
    tie('value').map((value) => `(item ${value} of [log v])`),
    tie('value').map((value) => `(letter (1) of ${value})`),
    tie('test'),
  ),
  test: fc.tuple(tie('value'), fc.constantFrom('>', '='), tie('value')).map((parts) => `<${parts.join(' ')}>`),
  statement: fc.oneof(
    { maxDepth: 2 },
    fc.tuple(name, tie('value')).map(([variable, value]) => `set [${variable} v] to ${value}`),
    fc.tuple(name, tie('value')).map(([variable, value]) => `change [${variable} v] by ${value}`),
    tie('value').map((value) => `add ${value} to [log v]`),
    fc.tuple(tie('value'), tie('value')).map(([index, value]) => `replace item ${index} of [log v] with ${value}`),
    tie('statements').map((body) => `repeat (2)\n${body}\nend`),
    fc.tuple(tie('test'), tie('statements')).map(([test, body]) => `if ${test} then\n${body}\nend`),
    tie('test').map((test) => `if ${test} then\nstop [this script v]\nend`),
  ),
  statements: fc.array(tie('statement'), { minLength: 1, maxLength: 5 }).map((lines) => lines.join('\n')),
}));

test('a loop without screen refresh, which holds variables in locals, computes what an ordinary loop does', async () => {
  const outcome = async (body, mode) => {
    const scripts = `when flag clicked\nwork\n\ndefine work ${mode}\nrepeat (3)\n${body}\nend`;
    const run = await play({
      stage: { variables: { a: '07', b: 2 }, lists: { log: ['1', 2] } },
      sprites: [{ name: 'Main', scripts, variables: { c: 'x' } }],
    });
    const { stage, sprites } = run.runtime.capture();
    expect([run.problems, run.runtime.isRunning]).toEqual([[], false]);
    // As text, since a typed-in number may be kept as a number.
    const values = [...stage.variables, ...sprites[0].variables].map(({ value }) => value);
    return [...values, ...stage.lists[0].items].map(String);
  };
  const property = fc.asyncProperty(statements, async (body) => {
    expect(await outcome(body, '// without screen refresh')).toEqual(await outcome(body, ''));
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
