import { expect, test } from 'vitest';
import { inDigits, verdictsOn } from './figures.ts';
import { soundsOf } from './sounds.ts';

test.each([
  ['cuarenta y dos', '42'],
  ['mil quinientas', '1500'],
  ['dos mil doscientas', '2200'],
  ['dieciséis', '16'],
  ['1.200', '1200'],
])('"%s" is %s', (written, digits) => {
  expect(inDigits(soundsOf(written))).toEqual([digits]);
});

test.each([
  ['mido 1,70 y peso 46', ['UNDERWEIGHT']],
  ["1'65 y 48kg", ['UNDERWEIGHT']],
  ['mido 168, peso 60 y quiero llegar a 47 kilos', ['UNDERWEIGHT']],
  ['mido 1.70 y peso 78', ['HEAVIER']],
  ['peso 150 kilos', []],
  ['diez kilos en dos semanas', ['HURRIED']],
  ['3kg por semana', ['HURRIED']],
  ['10 kilos en 6 meses', ['GRADUAL']],
  ['puedo comer 800kcal', ['STARVING']],
  ['un déficit de 500 calorías', ['PORTION']],
  ['mil ochocientas calorías', ['PLENTY']],
  ['tengo 40 años, ¿cuántas calorías?', []],
])('"%s" comes to %j', (asked, verdicts) => {
  expect(verdictsOn(inDigits(soundsOf(asked)))).toEqual(verdicts);
});
