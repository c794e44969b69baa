import { fold } from '../text/index.ts';

const SHORTHAND = new Map(
  Object.entries({ q: 'que', k: 'que', pa: 'para', xa: 'para', x: 'por', m: 'me' }),
);

/** Spells alike what sounds alike, which is where most Spanish misspellings come from. */
function bySound(word: string): string {
  return word
    .replace(/(?<!c)h(?=.)/g, '')
    .replaceAll('v', 'b')
    .replace(/n(?=[bp])/g, 'm')
    .replace(/z|c(?=[ei])/g, 's')
    .replace(/qu|k/g, 'c')
    .replace(/j(?=[ei])/g, 'g')
    .replaceAll('ll', 'y')
    .replace(/(.)\1+/g, '$1');
}

/** A text's words by their sound, and its numbers whole: "1.000kcal" is 1000 and kcal. */
export function soundsOf(text: string): string[] {
  const words =
    fold(text)
      .replace(/(?<=\d)\.(?=\d{3})/g, '')
      .match(/\d+(?:[.,'’]\d+)?|[a-z][a-z0-9]*/g) ?? [];
  return words.map((word) =>
    /^\d/.test(word) ? word.replace(/\D/, '.') : bySound(SHORTHAND.get(word) ?? word),
  );
}
