import { type Knowledge, NO_RISK } from '@mesura/shared/answers';
import { chatModel } from '@mesura/shared/generated/chat-model';
import type * as z from 'zod/mini';
import { ContentError } from './content-error.ts';
import type { answersSchema, faqSchema, safeguardsSchema } from './schemas/help.ts';

interface Help {
  faq: z.output<typeof faqSchema>;
  answers: z.output<typeof answersSchema>;
  safeguards: z.output<typeof safeguardsSchema>;
}

/** All that the chat can say. */
export function knowledgeOf({ answers, faq, safeguards }: Help): Knowledge {
  return { ...safeguards, questions: [...faq.questions, ...answers.questions] };
}

/** Each `topic` is one that the model has learnt, and each risk that it sees has its answer. */
export function checkTopics({ answers, faq, safeguards: { safeguards } }: Help): void {
  for (const [file, field, entries, learnt] of [
    ['faq.yaml', 'questions', faq.questions, chatModel.subjects],
    ['answers.yaml', 'questions', answers.questions, chatModel.subjects],
    ['safeguards.yaml', 'safeguards', safeguards, chatModel.risks],
  ] as const) {
    for (const [index, { topic }] of entries.entries()) {
      if (!topic || learnt.some((one) => one.topic === topic)) continue;
      const problem = `el chat no ha aprendido «${topic}». Déjalo como estaba o, si la pregunta es nueva, borra esta línea.`;
      throw new ContentError(file, [field, index, 'topic'], problem);
    }
  }
  for (const { topic } of chatModel.risks) {
    if (topic === NO_RISK || safeguards.some((one) => one.topic === topic)) continue;
    throw new ContentError('safeguards.yaml', ['safeguards'], `falta la respuesta a «${topic}».`);
  }
}
