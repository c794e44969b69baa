import { parseDecimal, roundTo } from '../text/index.ts';
import { plain } from './plain.ts';

export type Unit = 'kg' | 'lb' | 'st' | 'g';

export interface WrittenWeight {
  amount: number;
  unit?: Unit;
  /** Written like 80.400, which in grams has a thousands separator. */
  grouped?: boolean;
}

const POUND_KG = 0.453_592_37;
const KG_PER: Record<Unit, number> = { kg: 1, lb: POUND_KG, st: 14 * POUND_KG, g: 0.001 };
const NAMES: [Unit, RegExp][] = [
  ['st', /^(st|stones?)$/],
  ['kg', /^(kgs?|kgr|kilos?|kilogram(s|os?|me?s?)?|quilos?)$/],
  ['lb', /^(lbs?|pounds?|libras?|livres?|libbre)$/],
  ['g', /^(gr?|gram(s|os?|me?s?)?)$/],
];

/** The words of a title, whether it is written "Peso (kg)", "weight_kg", "weightKg" or "WEIGHTKG". */
export function wordsOf(title: string): string[] {
  const text = plain(title.slice(0, 200).replace(/([a-z])([A-Z][a-zA-Z])/g, '$1 $2'));
  return text.replace(/(weight|peso)(kg|lb|pound)/, '$1 $2').match(/[a-z]+|%/g) ?? [];
}

export function unitNamed(word: string): Unit | undefined {
  return NAMES.find(([, name]) => name.test(word))?.[0];
}

/** The one unit that a title names. Stones come with their pounds. */
export function unitIn(title: string): Unit | undefined {
  const units = new Set(wordsOf(title).map(unitNamed));
  units.delete(undefined);
  if (units.has('st')) units.delete('lb');
  return units.size === 1 ? [...units][0] : undefined;
}

/** "80,4 (en ayunas)" and "80,4*" lose their remark, and "176 (lb)" only its brackets. */
function withoutRemark(text: string): string {
  return text.replace(
    /(?<=.) ?(?:\*+|\(([a-z ]+)\))$/,
    (_, remark?: string) => unitIn(remark ?? '') ?? '',
  );
}

export function readWeight(cell: string): WrittenWeight | undefined {
  if (cell.length > 40) return undefined;
  const bare = plain(cell.replace(/[´`]/g, "'"));
  const text = withoutRemark(bare.replace(/^['+]|\.$/g, '')).replace(/(?<=\d ?)k$/, 'kg');
  const stones = /^(\d+) ?(?:st|stones?)[ ,]*([\d.,]+) ?(?:lbs?|pounds?)?$/.exec(text);
  if (stones) {
    const pounds = parseDecimal(stones[2] ?? '') ?? Infinity;
    return pounds < 14 ? { amount: Number(stones[1]) + pounds / 14, unit: 'st' } : undefined;
  }
  const parts = /^([a-z]*) ?([\d.,'’]+(?: \d{3})?(?:e\+?\d+)?) ?([a-z]*)$/.exec(text);
  const [, before = '', figure = '', after = ''] = parts ?? [];
  const [digits = '', exponent = 0] = figure.replace(' ', '').split('e');
  const amount = parseDecimal(digits);
  const unit = unitNamed(before + after);
  if (amount === undefined || (before + after !== '' && !unit)) return undefined;
  const grouped = /^\d{2,3}[.,]\d{3}$/.test(figure);
  return { amount: amount * 10 ** Number(exponent), unit, grouped };
}

export function kilosOf({ amount, unit: own, grouped }: WrittenWeight, fileUnit: Unit): number {
  const unit = own ?? fileUnit;
  return roundTo(unit === 'g' && grouped ? amount : amount * KG_PER[unit], 2);
}
