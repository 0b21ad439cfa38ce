import { expect, test } from 'vitest';
import { play } from '../support/play.ts';

test('inputs reach the definition, and "stop this script" leaves only the custom block', async () => {
  const run = await play(`
    greet [Ada] <not <>>
    greet [Grace] <>
    say [end]

    define greet (name) <shy>
    forever
      if <shy> then
        stop [this script v]
      end
      say (name) for (0.1) seconds
      stop [this script v]
    end`);
  expect(run.said).toEqual(['Grace', 'end']);
});

test('without screen refresh, loops finish in one frame, also in the blocks that it calls', async () => {
  const run = await play(`
    fast
    say (x position)

    define fast // without screen refresh
    repeat (5)
      slow
    end

    define slow
    repeat (10)
      move (1) steps
    end`);
  expect(run.timeline).toEqual(['1:50']);
});

test('a wait without screen refresh lets other scripts run', async () => {
  const run = await play(`
    pause
    say [late]

    define pause // without screen refresh
    wait (0.2) seconds

    when flag clicked
    say [early]`);
  expect(run.timeline).toEqual(['1:early', '7:late']);
});

test('a block that calls itself with screen refresh is drawn step by step', async () => {
  const run = await play(
    'walk (3)\nsay [done]\n\ndefine walk (n)\nif <(n) > (0)> then\nmove (1) steps\nwalk ((n) - (1))\nend',
  );
  expect(run.timeline).toEqual(['4:done']);
});

test.each(['', '// without screen refresh'])('a reporter can call itself %s', async (mode) => {
  const run = await play(`
    say (fib (10))

    define fib (n) ${mode}
    if <(n) < (2)> then
      return (n)
    end
    return ((fib ((n) - (1))) + (fib ((n) - (2))))`);
  expect(run.said).toEqual(['55']);
});

test('what comes before a call in an expression is evaluated before it, even when the call waits', async () => {
  const run = await play(`
    set [x v] to [a]
    say (join (x) (join (bump) (x)))

    define bump
    set [x v] to [b]
    wait (0.1) seconds
    return [-]`);
  expect(run.said).toEqual(['a-b']);
});

test('a yes/no block that takes time can be the test of a loop', async () => {
  const run = await play(`
    set [n v] to (0)
    repeat until <<reached (2)> and <reached (3)>>
      change [n v] by (1)
    end
    say (n)

    define reached (goal)
    wait (0) seconds
    return <not <(n) < (goal)>>`);
  expect(run.said).toEqual(['3']);
});

test('a reporter that returns nothing gives empty text', async () => {
  expect((await play('say (join (quiet) [.])\n\ndefine quiet\nwait (0) seconds')).said).toEqual(['.']);
});
