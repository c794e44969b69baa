import { answererLoader } from '@mesura/shared/answers';
import { askChatCall } from '@mesura/shared/contracts';
import type { Content } from '../../copy/load.ts';
import { postCall } from '../post-call.ts';

export type ChatCopy = Content['chat']['widget'];

export interface Reply {
  /** The question that is being answered, so that a wrong match is plain to see. */
  title?: string;
  text: string;
  smallPrint?: string;
  related?: string[];
  offersSupport?: boolean;
}

export const loadAnswerer = answererLoader(fetch);

export async function replyTo(asked: string, copy: ChatCopy): Promise<Reply> {
  const result = (await loadAnswerer())?.(asked);
  if (!result) return { text: copy.offline };
  if (result.kind === 'found') {
    return {
      title: result.exact ? undefined : result.question,
      text: result.answer,
      smallPrint: result.needsCaution ? copy.caution : undefined,
    };
  }
  if (result.kind === 'safeguard') {
    const { answer: text, related, sure } = result;
    return sure
      ? { text, related }
      : { text, related, smallPrint: copy.misread, offersSupport: true };
  }
  const webhook = await postCall(askChatCall, { question: asked });
  if (webhook.ok && webhook.value.answer)
    return { text: webhook.value.answer, smallPrint: copy.caution, offersSupport: true };
  return {
    text: copy.unknown,
    smallPrint: copy.caution,
    related: result.related,
    offersSupport: true,
  };
}
