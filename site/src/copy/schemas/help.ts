import * as z from 'zod/mini';
import { heading, listOf, seo, text, texts } from './fields.ts';

const optional = z._default(text, '');
const questions = listOf(
  z.strictObject({
    ...texts('question', 'answer'),
    topic: optional,
    keywords: optional,
    service: z._default(z.boolean(), false),
  }),
);

export const faqSchema = z.strictObject({
  seo,
  ...heading,
  ...texts('text', 'emailButton', 'chatButton'),
  questions,
});

export const answersSchema = z.strictObject({ questions });

export const safeguardsSchema = z.strictObject({
  safeguards: listOf(
    z.strictObject({ ...texts('topic', 'answer'), triggers: optional, helpline: optional }),
  ),
});

export const chatSchema = z.strictObject({
  widget: z.strictObject({
    ...texts('open', 'close', 'title', 'badge', 'greeting', 'start', 'prompt', 'field', 'send'),
    ...texts('searching', 'unknown', 'caution', 'misread', 'related', 'offline'),
    ...texts('handOver', 'back'),
    starters: z.array(text),
  }),
  support: z.strictObject({
    ...texts('title', 'text', 'email', 'message', 'submit', 'sending', 'privacy', 'privacyLink'),
    ...texts('failure', 'sentTitle', 'sentText'),
  }),
});
