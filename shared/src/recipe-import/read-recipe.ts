import { OWN_LIMITS } from '../contracts/index.ts';
import { fold, formatNumber } from '../text/index.ts';
import { fromJsonLd } from './from-json-ld.ts';
import { fromPage } from './from-page.ts';
import { fromText } from './from-text.ts';
import type { Lexicon } from './lexicon.ts';
import {
  IMPORT_LIMITS,
  refused,
  type ReadRecipe,
  type Refused,
  type WrittenRecipe,
} from './model.ts';
import { readLine } from './read-line.ts';
import { unlistedIn } from './unlisted.ts';
import { USUAL_SERVINGS } from './weigh.ts';

const LONGEST_LINE = 600;

const AN_ADDRESS = refused(
  'No abrimos direcciones web. Abre tú la página, copia la receta y pégala aquí, o guarda la página y elige ese archivo.',
);
const TOO_LONG = refused(
  `El texto pasa de ${formatNumber(IMPORT_LIMITS.textLength)} caracteres. Deja solo el título, los ingredientes y los pasos.`,
);
export const TOO_BIG = refused(
  `El archivo pasa de ${IMPORT_LIMITS.fileBytes / 1e6} MB. Copia la receta y pégala como texto.`,
);
const TOO_MANY = refused(
  `Una receta admite ${OWN_LIMITS.ingredients} ingredientes como mucho. Si hay varias recetas, tráelas de una en una.`,
);
const NO_INGREDIENTS = refused(
  'No encontramos los ingredientes. Ponlos uno por línea, debajo de la palabra «Ingredientes».',
);

function fromJson(text: string): WrittenRecipe | Refused {
  try {
    return (
      fromJsonLd(JSON.parse(text)) ??
      refused('Ese JSON no tiene ninguna receta de schema.org con ingredientes.')
    );
  } catch {
    return refused('Parece un JSON, pero está incompleto o mal escrito.');
  }
}

function partsOf(text: string): WrittenRecipe | Refused {
  if (text.length > IMPORT_LIMITS.fileBytes) return TOO_BIG;
  if (text.includes('\0') || text.startsWith('%PDF'))
    return refused(
      'Ese archivo no es un texto ni una página web. Copia la receta y pégala como texto.',
    );
  if (/^(?:https?:\/\/|www\.)\S+$/i.test(text)) return AN_ADDRESS;
  if (/^(?:\{|\[\s*\{)/.test(text)) return fromJson(text);
  if (/^<[!?a-z]/i.test(text)) return fromPage(text);
  return text.length > IMPORT_LIMITS.textLength ? TOO_LONG : fromText(text);
}

/** Pasted text, schema.org JSON or a saved page. What it is unsure of is `null`, for the user to say. */
export function readRecipe(text: string, lexicon: Lexicon): ReadRecipe | Refused {
  const written = partsOf(text.trim());
  if ('status' in written) return written;
  const { lines, ...recipe } = written;
  if (lines.length > 2 * OWN_LIMITS.ingredients) return TOO_MANY;
  if ([...lines, ...recipe.steps].join('').length > IMPORT_LIMITS.textLength) return TOO_LONG;
  if (lines.some(({ length }) => length > LONGEST_LINE)) return NO_INGREDIENTS;
  const context = {
    servings: recipe.servings ?? USUAL_SERVINGS,
    steps: fold(recipe.steps.join(' ')),
  };
  const ingredients = lines.flatMap((line) => readLine(line, lexicon, context));
  if (ingredients.length === 0) return NO_INGREDIENTS;
  if (ingredients.length > OWN_LIMITS.ingredients) return TOO_MANY;
  return {
    status: 'read',
    ...recipe,
    ingredients,
    unlisted: unlistedIn(context.steps, ingredients, lexicon),
  };
}
