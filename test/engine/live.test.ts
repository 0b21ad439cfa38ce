import { expect, test } from 'vitest';
import { LiveClock } from '../../src/engine/live.ts';
import { runtimeOf } from '../support/play.ts';

/** Each look at this clock takes `step` milliseconds, which stands for the work done in between. */
async function live(source, step) {
  const runtime = await runtimeOf(source);
  const time = { now: 0, looks: 0 };
  const clock = new LiveClock(runtime, () => {
    time.looks++;
    time.now += step;
    return time.now;
  });
  const tick = () => {
    const before = time.now;
    const result = clock.tick();
    const held = time.now - before;
    time.now += result.delay;
    return { ...result, held };
  };
  runtime.greenFlag();
  return { runtime, time, tick, value: (name) => runtime.stage.variables.find((each) => each.name === name).value };
}

const ENDLESS = `
  when flag clicked
  spin

  define spin // without screen refresh
  forever
    change [turns v] by (1)
  end

  when flag clicked
  forever
    change [others v] by (1)
  end`;

test('an endless loop without screen refresh gives the page its turn, and other scripts theirs after half a second', async () => {
  const { tick, time, value } = await live(ENDLESS, 0.5);
  const ticks = [];
  while (value('others') === 0) ticks.push(tick());
  expect(Math.max(...ticks.map(({ held }) => held))).toBeLessThan(50);
  expect(ticks.filter(({ framed }) => framed)).toHaveLength(1);
  expect(time.now).toBeGreaterThan(500);
  expect(time.now).toBeLessThan(560);
});

test('the stop sign works in the middle of such a loop', async () => {
  const { runtime, tick, value } = await live(ENDLESS, 0.5);
  expect(tick().framed).toBe(false);
  runtime.stopAll();
  const turns = value('turns');
  tick();
  expect([value('turns'), value('others'), runtime.isIdle]).toEqual([turns, 0, true]);
});

test('a visible loop makes 30 turns a second', async () => {
  const { tick, time, value } = await live('forever\nturn right (1) degrees\nchange [n v] by (1)\nend', 0.01);
  while (time.now < 2990) tick();
  expect(value('n')).toBe(90);
});

test('scripts that only wait leave the processor alone', async () => {
  const { tick, time } = await live('wait (5) seconds\n\nwhen flag clicked\nwait until <mouse down?>', 0.01);
  tick();
  time.looks = 0;
  tick();
  expect(time.looks).toBeLessThan(10);
});

/** Time passes only with the project's own count of milliseconds, and with each stamp. */
async function counted(source) {
  const runtime = await runtimeOf(source);
  const spent = runtime.stage.variables.find(({ name }) => name === 'ms');
  const now = () => spent.value + runtime.scene.pen.revision * 0.05;
  const looks = { count: 0 };
  const clock = new LiveClock(runtime, () => {
    looks.count++;
    return now();
  });
  runtime.greenFlag();
  return { clock, now, looks };
}

test('quick steps seldom read the clock, and slow ones end their frame on time', async () => {
  const quick = await counted('forever\nchange [ms v] by (0.001)\nend');
  quick.clock.tick();
  expect(quick.now()).toBeCloseTo(25, 0);
  expect(quick.looks.count).toBeLessThan(1000);
  const slow = await counted('forever\nchange [ms v] by (10)\nend');
  slow.clock.tick();
  expect(slow.now()).toBe(30);
});

test('a slow loop gives the page its turn on time, though a quick one before it ran long without a look', async () => {
  const { clock, now } = await counted(`work\n\ndefine work // without screen refresh
    repeat (100000)\nchange [ms v] by (0.00001)\nend
    forever\nstamp\nend`);
  expect(clock.tick().framed).toBe(false);
  expect(now()).toBeLessThan(100);
});

test('a loop that only calculates seldom reads the clock, unless it compares texts, which may be long', async () => {
  const looksWith = async (other) => {
    const { clock, looks } = await counted(`set [ms v] to (0)\nset [a v] to ${other}\nwork
      \ndefine work // without screen refresh\nrepeat (200000)\nif <(ms) > (a)> then\nchange [n v] by (1)\nend\nend`);
    clock.tick();
    return looks.count;
  };
  expect(await looksWith('(2)')).toBeLessThan(20);
  expect(await looksWith('[word]')).toBeGreaterThan(190);
});
