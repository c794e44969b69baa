import { expect, test } from 'vitest';
import { answererLoader } from './load.ts';

test('the chat is fetched again after a failure, and never after a success', async () => {
  const served = {
    '/chat.json': { safeguards: [], questions: [] },
    '/chat-model.json': { clues: [], risks: [], subjects: [] },
  };
  let online = false;
  let body: unknown = { error: 'unavailable' };
  const load = answererLoader((path) =>
    online
      ? Promise.resolve({
          json: () => Promise.resolve(body ?? served[path as keyof typeof served]),
        })
      : Promise.reject(new TypeError('Failed to fetch')),
  );
  expect(await load()).toBeUndefined();
  online = true;
  expect(await load()).toBeUndefined();
  body = undefined;
  const answerer = await load();
  expect(answerer?.('')).toEqual({ kind: 'unknown', related: [] });
  online = false;
  expect(await load()).toBe(answerer);
});
