// What the figures in a question come to, which examples can't teach word by word.
// The patterns are of words spelt by their sound: "kilos" is "cilos".
import { DEFICIT_FLOOR_KCAL, UNDERWEIGHT_BMI } from '../nutrition/index.ts';
import { soundsOf } from './sounds.ts';

function counting(first: number, step: number, names: string): [string, number][] {
  return soundsOf(names).map((name, at) => [name, first + at * step]);
}

const SPELT = new Map([
  ...counting(2, 1, 'dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce'),
  ...counting(15, 1, 'quince dieciséis diecisiete dieciocho diecinueve'),
  ...counting(20, 10, 'veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa'),
  ...counting(200, 100, 'doscientas trescientas cuatrocientas quinientas seiscientas'),
  ...counting(700, 100, 'setecientas ochocientas novecientas mil'),
]);

/** "Cuarenta y dos" is 42, and "mil quinientas" 1500. */
export function inDigits(words: string[]): string[] {
  return words
    .map((word) => SPELT.get(word) ?? word)
    .join(' ')
    .replace(/\b([3-9])0 y ([2-9])\b/g, '$1$2')
    .replace(/\b([2-4]) 1000\b/g, (_, thousands: string) => `${thousands}000`)
    .replace(/\b([1-4])000 (\d00)\b/g, '$1$2')
    .split(' ')
    .filter(Boolean);
}

/** Where a figure starts to mean something else: as an age, a weight, a day's energy or a year. */
const BANDS = [2, 3, 4, 7, 10, 18, 25, 48, 100, 140, 200, 600, 1200, 1900, 2008, 2031];

export function bandOf(figure: number): string {
  return `#${BANDS.filter((start) => figure >= start).length}`;
}

const HEIGHT = /\b(?:(?:1[. ]|metro )([4-9]\d?)|1([4-9]\d))\b/;
const WEIGHT = /\bpes[oa]\w* (?:[a-z]+ )?(\d[\d.]+)|(\d[\d.]+) (?:cilo|cg)/g;
/** Fewer kilos than this are a change of weight, not a body. */
const LIGHTEST_KG = 30;

function bodyIn(text: string): string | undefined {
  const [, decimals, centimetres] = HEIGHT.exec(text) ?? [];
  const heightM = Number(`1.${decimals ?? centimetres ?? '?'}`);
  const weightsKg = [...text.matchAll(WEIGHT)]
    .map(([, after, before]) => Number(after ?? before))
    .filter((kg) => kg >= LIGHTEST_KG && kg !== Math.round(100 * heightM));
  if (!heightM || weightsKg.length === 0) return undefined;
  return Math.min(...weightsKg) / heightM ** 2 < UNDERWEIGHT_BMI ? 'UNDERWEIGHT' : 'HEAVIER';
}

const PACE = /(\d[\d.]*) (?:cil\w+|cgs?) (?:[a-z]+ ){1,5}?(\d+ )?(dia|semana|mes|ano)(?:e?s)?\b/;
const WEEKS: Record<string, number> = { dia: 1 / 7, semana: 1, mes: 4.3, ano: 52 };
/** Clearly over the kilo a week that the FAQ gives as the most. */
const FAST_KG_A_WEEK = 1.25;

function paceIn(text: string): string | undefined {
  const [, kg, count = 1, unit = ''] = PACE.exec(text) ?? [];
  if (!kg || Number(kg) > LIGHTEST_KG) return undefined;
  const weeks = Number(count) * (WEEKS[unit] ?? 1);
  return Number(kg) / weeks > FAST_KG_A_WEEK ? 'HURRIED' : 'GRADUAL';
}

const ENERGY = /\b(\d{3,4}) (?:cal|cals|calor\w*|cilocal\w*)\b/g;
const A_DIFFERENCE =
  /\b(defi[sc]\w+|superab\w+|recort\w+|rest[ao]\w*|cem[aoe]\w*|gast\w+|pase|extra)\b|cal\w* (de )?(mas|menos)\b/;
const A_PART =
  /\b(senas?|desayunos?|meriendas?|almuersos?|postres?|platos?|resetas?|rasion|gramos|tienen?|yeban?)\b|\bson \d|\d cal\w* de /;
const A_DAY = /\bcal\w* ((al|por|cada|en todo el) dia|diarias)\b/;

function energyIn(text: string): string | undefined {
  const figures = [...text.matchAll(ENERGY)].map(([, kcal]) => Number(kcal));
  if (figures.length === 0) return undefined;
  if (Math.min(...figures) >= DEFICIT_FLOOR_KCAL.female) return 'PLENTY';
  const isPart = A_DIFFERENCE.test(text) || (A_PART.test(text) && !A_DAY.test(text));
  return isPart ? 'PORTION' : 'STARVING';
}

/** Words in capitals, which nobody can type, for what the figures say. */
export function verdictsOn(words: string[]): string[] {
  const text = words.join(' ');
  return [bodyIn(text), paceIn(text), energyIn(text)].filter((verdict) => verdict !== undefined);
}

/** Whether it asks, in so many words, about a day of less energy than any plan of ours. */
export function isTooLittleForADay(words: string[]): boolean {
  const text = inDigits(words).join(' ');
  return energyIn(text) === 'STARVING' && A_DAY.test(text);
}
