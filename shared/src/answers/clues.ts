import { bandOf, inDigits, verdictsOn } from './figures.ts';
import { soundsOf } from './sounds.ts';

const STEM_LETTERS = 5;
const PIECE_LETTERS = 4;

/** Pieces let "embarazadísima", or a misspelt medicine, count as the words that they resemble. */
function formsOf(word: string): string[] {
  const whole = `<${word}>`;
  const pieces = Array.from({ length: whole.length - PIECE_LETTERS + 1 }, (_, at) =>
    whole.slice(at, at + PIECE_LETTERS),
  );
  return [whole, `${word.slice(0, STEM_LETTERS)}-`, ...pieces];
}

/** All that the model weighs in a question: its words and figures, and runs of two and three. */
export function cluesIn(asked: string): string[] {
  const said = inDigits(soundsOf(asked));
  const words = said.map((word) => (/^\d/.test(word) ? bandOf(Number(word)) : word));
  const stems = ['^', ...words.map((word) => word.slice(0, STEM_LETTERS)), '$'];
  const runsOf = (length: number): string[] =>
    stems.slice(length - 1).map((_, at) => stems.slice(at, at + length).join(' '));
  const forms = [...words, ...verdictsOn(said)].flatMap(formsOf);
  return [...new Set([...forms, ...runsOf(2), ...runsOf(3)])];
}
