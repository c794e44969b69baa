import MiniSearch from 'minisearch';
import type { Entry } from './knowledge.ts';
import { soundsOf } from './sounds.ts';

/** Words that any question might have, and that say nothing of its subject. */
const FILLER = new Set(
  soundsOf(`a al algo algun alguna ante aqui bien buena buenas bueno buenos cada como con conviene cual cuales
  cuando cuanta cuantas cuanto cuantos de debe deberia debo del dia dias dime donde e el ella en entre
  era es esa ese eso esta estan este esto estoy favor gracias ha hace hacer hago hay he hola la las le
  lo los mal mala malo mas me mejor mi mis mucha mucho muy necesita necesito ni no nos o os para pasa
  pero podria por porque puede pueden puedo q que quiero saber se ser si sin sobre son soy su sus tan
  te tengo teneis tiene tienen tienes toma tomar tomo tu tus un una unas uno unos verdad voy y ya yo
  come comer recomendable recomendado duda pregunta queria gustaria oye tardes`),
);

/** A word without number, gender or the commonest verb endings. */
function termOf(sound: string): string | null {
  if (FILLER.has(sound)) return null;
  return sound.replace(/(?<=.{3})([aei]r|[aeo][sn]?|s)$/, '');
}

/** Typos that a word of this length may have and still be itself. */
function typosAllowed(term: string): number {
  if (term.length < 6) return 0;
  return term.length < 9 ? 1 : 2;
}

export interface Hit {
  entry: Entry;
  /** It has several of the words, and not one that could be about anything. */
  strong: boolean;
}

/** The entry whose question or keywords have at least half of the meaningful words that were asked. */
export function searchOf(entries: Entry[]): (asked: string) => Hit | undefined {
  const index = new MiniSearch({
    fields: ['question', 'keywords'],
    tokenize: soundsOf,
    processTerm: termOf,
    searchOptions: { fuzzy: typosAllowed },
  });
  index.addAll(entries.map((entry, id) => ({ id, ...entry })));
  return (asked) => {
    const terms = new Set(soundsOf(asked).map(termOf).filter(Boolean));
    const hit = index.search(asked).find(({ queryTerms }) => queryTerms.length >= terms.size / 2);
    const entry = entries[Number(hit?.id)];
    return hit && entry && { entry, strong: hit.queryTerms.length > 1 };
  };
}
