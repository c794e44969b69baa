import { answererLoader, type ServedKnowledge } from '@mesura/shared/answers';

/** What the site's chat knows, so that marketing writes it once. Nothing without a connection. */
export async function loadHelp(): Promise<ServedKnowledge | undefined> {
  try {
    return (await (await fetch('/chat.json')).json()) as ServedKnowledge;
  } catch {
    return undefined;
  }
}

export const loadAnswerer = answererLoader(fetch);
