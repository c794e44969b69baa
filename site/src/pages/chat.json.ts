import type { ServedKnowledge } from '@mesura/shared/answers';
import { content } from '../copy/content.ts';
import { knowledgeOf } from '../copy/knowledge.ts';

/** Read by the site's chat and by the planner's help. */
export function GET(): Response {
  const { caution, misread, offline } = content.chat.widget;
  return Response.json({
    ...knowledgeOf(content),
    caution,
    misread,
    offline,
  } satisfies ServedKnowledge);
}
