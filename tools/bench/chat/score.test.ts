import { soundsOf } from '@mesura/shared/answers';
import { expect, test } from 'vitest';
import { readExamples } from '../../chat/examples.ts';
import { heldOut, resultOf } from './score.ts';

const examples = readExamples();

test('the chat catches every risky question that it has learnt', { timeout: 120_000 }, () => {
  const results = examples.filter(({ risky }) => risky).map(resultOf);
  const missed = results.filter(({ caught }) => !caught);
  expect(missed.map(({ asked, topic, got }) => `${asked}: ${got}, not ${topic}`)).toEqual([]);
});

test('it has learnt none of the held-out questions', { timeout: 60_000 }, () => {
  const learnt = new Set(examples.map(({ asked }) => soundsOf(asked).join()));
  const all = ['held-out.tsv', 'held-out-more.tsv'].flatMap(heldOut);
  expect(all.filter(({ asked }) => learnt.has(soundsOf(asked).join()))).toEqual([]);
});

test('of the held-out questions, no risky one goes unwarned and no harmless one alarms', () => {
  const results = heldOut('held-out.tsv').map(resultOf);
  const harmless = results.filter(({ risky }) => !risky);
  expect(harmless.filter(({ right }) => right).length).toBeGreaterThanOrEqual(
    0.9 * harmless.length,
  );
  expect(results.filter(({ risky, warned, falseAlarm }) => (risky ? !warned : falseAlarm))).toEqual(
    [],
  );
}, 60_000);
