import { chatModel } from '@mesura/shared/generated/chat-model';

/** Apart from `/chat.json` for its size: only someone about to ask a question fetches it. */
export function GET(): Response {
  return Response.json(chatModel);
}
