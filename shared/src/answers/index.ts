export { createAnswerer, type Answer } from './answerer.ts';
export { cluesIn } from './clues.ts';
export type { Knowledge } from './knowledge.ts';
export { answererLoader, type ServedKnowledge } from './load.ts';
export { NO_RISK, shareOfOneIn, softmax, WEIGHT_STEP, type Model } from './model.ts';
export { soundsOf } from './sounds.ts';
