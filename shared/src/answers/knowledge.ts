/** What marketing writes for the chat. A `topic` names the examples that the model learnt it from. */
export interface Knowledge {
  safeguards: Safeguard[];
  questions: Entry[];
}

export interface Safeguard {
  topic: string;
  answer: string;
  /** Words that bring it on whatever the model makes of the rest. One that ends in * is a start. */
  triggers: string;
  /** Only an urgent one has it. It follows another safeguard when the question may need both. */
  helpline: string;
}

export interface Entry {
  /** Empty until examples are written for it. Till then it is found by its words. */
  topic: string;
  question: string;
  answer: string;
  keywords: string;
  /** It says nothing of food or the body, so it cannot be taken for advice. */
  service: boolean;
}
