import { createAnswerer, type Answerer } from './answerer.ts';
import type { Knowledge } from './knowledge.ts';
import type { Model } from './model.ts';

/** What the site serves as `/chat.json`. */
export interface ServedKnowledge extends Knowledge {
  /** Goes with any answer that could be taken for advice. */
  caution: string;
  /** Goes with a safeguard that is not sure. */
  misread: string;
  /** For when the model can't be fetched, and no risk can be seen. */
  offline: string;
}

/** Fetches the chat once, from the site. If that fails it gives nothing, and next time tries again. */
export function answererLoader(
  get: (path: string) => Promise<{ json: () => Promise<unknown> }>,
): () => Promise<Answerer | undefined> {
  let loading: Promise<Answerer | undefined> | undefined;
  const read = async (path: string): Promise<unknown> => (await get(path)).json();
  return () =>
    (loading ??= Promise.all([read('/chat.json'), read('/chat-model.json')])
      .then(([knowledge, model]) => createAnswerer(knowledge as Knowledge, model as Model))
      .catch(() => (loading = undefined)));
}
