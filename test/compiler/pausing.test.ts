import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ReplayClock } from '../../src/engine/clock.ts';
import { mapTargetBlocks } from '../../src/project/blocks.ts';
import { play, projectOf, runtimeOf } from '../support/play.ts';

const WARP = '// without screen refresh';

/** Programs that end: a custom block calls only with a smaller `n`, and each loop is counted. */
const { statements } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom('(a)', '(b)', '(n)', '(2)', '[x]', '(pick random (1) to (9))', '(length of [log v])'),
    fc.tuple(tie('value'), fc.constantFrom('+', '-', 'mod'), tie('value')).map((parts) => `(${parts.join(' ')})`),
    fc.constant('(work ((n) - (1)))'),
  ),
  test: fc.tuple(tie('value'), fc.constantFrom('>', '='), tie('value')).map((parts) => `<${parts.join(' ')}>`),
  statement: fc.oneof(
    { maxDepth: 2 },
    tie('value').map((value) => `add ${value} to [log v]`),
    fc.tuple(fc.constantFrom('a', 'b'), tie('value')).map(([name, value]) => `set [${name} v] to ${value}`),
    tie('statements').map((body) => `repeat (pick random (1) to (2))\n${body}\nend`),
    fc
      .tuple(tie('test'), tie('statements'), tie('statements'))
      .map(([t, yes, no]) => `if ${t} then\n${yes}\nelse\n${no}\nend`),
    fc.tuple(tie('test'), tie('value')).map(([t, value]) => `if ${t} then\nreturn ${value}\nend`),
    fc
      .tuple(tie('test'), tie('statements'))
      .map(([t, body]) => `repeat until <${t} or <(spent) > (20)>>\n${body}\nend`),
  ),
  statements: fc.array(tie('statement'), { minLength: 1, maxLength: 3 }).map((lines) => lines.join('\n')),
}));

/** Holds the thread at every loop turn and call, so that all of its work goes through saved frames. */
class HaltingClock extends ReplayClock {
  firstFuel = () => 0;
  refuel = () => 'hold';
}

test('a program that is paused at every chance, and has its frames copied, ends as it does in one go', async () => {
  const property = fc.asyncProperty(statements, async (body) => {
    const project = projectOf({
      stage: { variables: { a: 1, b: 2, count: 0 }, lists: { log: [] } },
      sprites: [
        {
          name: 'Main',
          scripts: `when flag clicked\nadd (work (2)) to [log v]
            \ndefine work (n) ${WARP}\nif <(n) < (0)> then\nreturn (a)\nend\n${body}\nreturn (b)
            \ndefine spent\nchange [count v] by (1)\nreturn (count)`,
        },
      ],
    });
    const straight = await play(project, { frames: 1 });
    const runtime = await runtimeOf(project);
    runtime.useClock(new HaltingClock());
    runtime.greenFlag();
    runtime.beginFrame();
    while (!runtime.scheduler.runPasses()) {
      const { frames } = runtime.scheduler.threads[0];
      frames.splice(0, frames.length, ...structuredClone(frames));
    }
    expect(straight.problems).toEqual([]);
    expect(runtime.capture().stage).toEqual(straight.runtime.capture().stage);
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

test('recursion 50,000 deep works', async () => {
  const run = await play(`say (depth (50000))
    \ndefine depth (n) ${WARP}\nif <(n) > (0)> then\nreturn ((1) + (depth ((n) - (1))))\nend\nreturn (0)`);
  expect(run.said).toEqual(['50000']);
});

test.each([
  ['recursion', `again\n\ndefine again ${WARP}\nagain`, 'kept calling itself'],
  ['doubling of text', 'set [t v] to [ab]\nforever\nset [t v] to (join (t) (t))\nend', 'million letters'],
])('endless %s stops that script with a sentence, and no other', async (_, source, cause) => {
  const run = await play(`${source}\n\nwhen flag clicked\nwait (0.5) seconds\nsay [alive]`);
  expect([run.problems, run.said]).toEqual([[expect.stringContaining(cause)], ['alive']]);
});

test('under the replay clock, an endless loop without screen refresh pauses after ten million turns', async () => {
  const run = await play(`spin\n\ndefine spin ${WARP}\nforever\nchange [n v] by (1)\nend`, { frames: 2 });
  expect(run.variables.n).toBe('20000002');
});

test('text that looks like code stays text', async () => {
  const texts = ['"); throw 1; ("', "'\\", '`${thread}`', '\u2028*/', '__proto__', '</script>'];
  for (const text of texts) {
    const project = projectOf('echo [@]\n\ndefine echo (x)\nsay (join (x) [@])');
    const main = mapTargetBlocks(project.sprites[0], (block) => {
      if (block.mutation) return { ...block, mutation: { ...block.mutation, proccode: `${text} %s` } };
      return block.fields.TEXT?.value === '@'
        ? { ...block, id: text + block.id, fields: { TEXT: { value: text } } }
        : block;
    });
    expect((await play({ ...project, sprites: [main] })).said).toEqual([text + text]);
  }
});

test.each(['add (t) to [l v]', 'insert (t) at (1) of [l v]', 'add [] to [l v]\nreplace item [last] of [l v] with (t)'])(
  'a list takes no more than 50 million letters through: %s',
  async (put) => {
    const doubling = 'set [t v] to [x]\nrepeat (22)\nset [t v] to (join (t) (t))\nend';
    const run = await play(`${doubling}\nrepeat (20)\n${put}\ndelete all of [l v]\nend\nrepeat (20)\n${put}\nend`);
    expect(run.problems).toEqual([expect.stringContaining('50 million letters into one list')]);
    expect(run.lists.l.filter((item) => item !== '')).toHaveLength(11);
  },
);
