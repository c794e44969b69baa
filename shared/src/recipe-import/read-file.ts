import { textOfFile } from '../file-text/index.ts';
import type { Lexicon } from './lexicon.ts';
import { IMPORT_LIMITS, type ReadRecipe, type Refused } from './model.ts';
import { readRecipe, TOO_BIG } from './read-recipe.ts';

interface File {
  size: number;
  arrayBuffer: () => Promise<ArrayBuffer>;
}

export async function readRecipeFile(file: File, lexicon: Lexicon): Promise<ReadRecipe | Refused> {
  if (file.size > IMPORT_LIMITS.fileBytes) return TOO_BIG;
  return readRecipe(await textOfFile(new Uint8Array(await file.arrayBuffer())), lexicon);
}
