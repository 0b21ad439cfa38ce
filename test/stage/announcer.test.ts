import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Pacer } from '../../src/stage/announcer.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function hear(sentences, msApart) {
  const heard = [];
  const pacer = new Pacer((told) => heard.push(...told));
  for (const sentence of sentences) {
    pacer.tell('Owl', () => sentence);
    vi.advanceTimersByTime(msApart);
  }
  vi.runAllTimers();
  return heard;
}

test('a conversation is heard whole', () => {
  expect(hear(['Hello', 'Hello', 'Bye'], 1000)).toEqual(['Hello', 'Hello', 'Bye']);
});

test('a sprite that talks in every frame for ten seconds is heard a few times, and its last word too', () => {
  const heard = hear(
    Array.from({ length: 300 }, (_, frame) => String(frame)),
    33,
  );
  expect(heard.length).toBeLessThanOrEqual(5);
  expect([heard[0], heard.at(-1)]).toEqual(['0', '299']);
});

test('each of a crowd gets its turn, a few at a time', () => {
  const rounds = [];
  const pacer = new Pacer((told) => rounds.push(told.join('')));
  for (const name of 'abcdef') pacer.tell(name, () => name);
  vi.runAllTimers();
  expect(rounds).toEqual(['abcd', 'ef']);
});
