import { dataModule, type Output } from '../output.ts';

export const output: Output = {
  inputs: ['shared/src/answers', 'tools/chat'],
  build: async () => {
    const { readExamples } = await import('../../chat/examples.ts');
    const { train } = await import('../../chat/train.ts');
    const type = "import type { Model } from '../src/answers/index.ts';";
    return { 'chat-model.ts': dataModule('chatModel', 'Model', type, train(readExamples())) };
  },
};
