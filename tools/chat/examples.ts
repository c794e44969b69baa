import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';

/** A model-written question, and the model-labelled topic of its right answer. */
export interface Example {
  asked: string;
  topic: string;
  risky: boolean;
}

const FOLDER = join(import.meta.dirname, 'examples');

/** What the chat learns from: a file for each topic, with a question on each line. */
export function readExamples(): Example[] {
  return ['risky', 'harmless'].flatMap((kind) =>
    readdirSync(join(FOLDER, kind))
      .filter((file) => file.endsWith('.txt'))
      .sort()
      .flatMap((file) =>
        readFileSync(join(FOLDER, kind, file), 'utf8')
          .split(/\r?\n/)
          .filter(Boolean)
          .map((asked) => ({ asked, topic: basename(file, '.txt'), risky: kind === 'risky' })),
      ),
  );
}
