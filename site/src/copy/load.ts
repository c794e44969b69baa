import type { Company, Prices } from '@mesura/shared/commerce';
import type * as z from 'zod/mini';
import { readCommerce } from './commerce.ts';
import { ContentError } from './content-error.ts';
import type { Sources } from './folder.ts';
import { checkTopics } from './knowledge.ts';
import { type MarkdownPage, parsePages } from './pages.ts';
import { parseFile, type ParseOptions } from './parse-file.ts';
import { fillTree, type Placeholders, placeholdersFor } from './placeholders.ts';
import { cookbookSchema } from './schemas/cookbook.ts';
import { ebookSchema } from './schemas/ebook.ts';
import { consentSchema, frameSchema, settingsSchema } from './schemas/frame.ts';
import { answersSchema, chatSchema, faqSchema, safeguardsSchema } from './schemas/help.ts';
import { landingSchema } from './schemas/landing.ts';
import { testimonialsSchema } from './schemas/testimonials.ts';
import { namingLines, parseYaml } from './yaml.ts';

export interface Content {
  prices: Prices;
  company: Company;
  settings: z.output<typeof settingsSchema>;
  frame: z.output<typeof frameSchema>;
  landing: z.output<typeof landingSchema>;
  testimonials: z.output<typeof testimonialsSchema>;
  ebook: z.output<typeof ebookSchema>;
  cookbook: z.output<typeof cookbookSchema>;
  faq: z.output<typeof faqSchema>;
  chat: z.output<typeof chatSchema>;
  answers: z.output<typeof answersSchema>;
  safeguards: z.output<typeof safeguardsSchema>;
  consent: z.output<typeof consentSchema>;
  pages: MarkdownPage[];
}

function checkImages({ cards }: Content['testimonials'], sources: Sources): void {
  for (const [index, { image }] of cards.entries()) {
    if (`images/${image}` in sources) continue;
    const problem = `no hay ningún «${image}» en la carpeta images.`;
    throw new ContentError('testimonials.yaml', ['cards', index, 'image'], problem);
  }
}

type LoadOptions = ParseOptions & { recipeCount: number };

function readAll(sources: Sources, options: LoadOptions): Content {
  function read<T>(file: string, schema: z.ZodMiniType<T>, known: Placeholders): T {
    const source = sources[file];
    if (source === undefined) throw new ContentError(file, [], 'falta este archivo.');
    return parseFile(file, fillTree(file, parseYaml(file, source), known), schema, options);
  }
  const commerce = readCommerce(sources, options);
  const settings = read('settings.yaml', settingsSchema, {});
  const known = placeholdersFor({ ...commerce, ...settings, ...options });
  const testimonials = read('testimonials.yaml', testimonialsSchema, known);
  checkImages(testimonials, sources);
  const help = {
    faq: read('faq.yaml', faqSchema, known),
    answers: read('answers.yaml', answersSchema, known),
    safeguards: read('safeguards.yaml', safeguardsSchema, known),
  };
  checkTopics(help);
  return {
    ...commerce,
    settings,
    testimonials,
    frame: read('frame.yaml', frameSchema, known),
    landing: read('landing.yaml', landingSchema, known),
    ebook: read('ebook.yaml', ebookSchema, known),
    cookbook: read('cookbook.yaml', cookbookSchema, known),
    ...help,
    chat: read('chat.yaml', chatSchema, known),
    consent: read('consent.yaml', consentSchema, known),
    pages: parsePages(sources, known, options),
  };
}

/** The whole content folder, checked. Throws a `ContentError` at the first mistake. */
export function loadContent(sources: Sources, options: LoadOptions): Content {
  return namingLines(sources, () => readAll(sources, options));
}
