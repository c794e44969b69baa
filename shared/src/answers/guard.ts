import { isTooLittleForADay } from './figures.ts';
import type { Safeguard } from './knowledge.ts';
import type { Chances } from './model.ts';
import { soundsOf } from './sounds.ts';

/** The chances of a risk at which the chat acts. Missing one does more harm than a needless safeguard. */
const CHANCE = {
  enough: 0.3,
  /** For an urgent safeguard to go before a likelier one. */
  urgentFirst: 0.3,
  sure: 0.9,
  /** For its helpline to follow another safeguard that is sure. */
  urgentToo: 0.03,
};
/** The least that a word in `triggers` makes of its safeguard's chance. */
const TRIGGERED = 0.5;
/** The safeguard that too low a figure triggers. */
const UNSAFE_DIETING = 'conducta';

export interface Warning {
  topic: string;
  answer: string;
  urgent: boolean;
  /** Otherwise it may well be a harmless question, misread. */
  sure: boolean;
}

interface Suspicion {
  safeguard: Safeguard;
  chance: number;
}

function isTriggered({ topic, triggers }: Safeguard, words: string[]): boolean {
  if (topic === UNSAFE_DIETING && isTooLittleForADay(words)) return true;
  // Some spell a word out to get it past filters: "s u i c i d i o".
  const said = [...words, ...soundsOf(words.filter((word) => word.length === 1).join(''))];
  return triggers.split(/\s+/).some((written) => {
    const [sound] = soundsOf(written);
    if (!sound) return false;
    return said.some((word) => (written.endsWith('*') ? word.startsWith(sound) : word === sound));
  });
}

const total = (all: Suspicion[]): number => all.reduce((sum, { chance }) => sum + chance, 0);

/** The safeguard that a question needs, if any. */
export function warningFor(
  words: string[],
  risks: Chances,
  safeguards: Safeguard[],
): Warning | undefined {
  const all = safeguards
    .map((safeguard) => ({
      safeguard,
      chance: Math.max(
        risks.get(safeguard.topic) ?? 0,
        isTriggered(safeguard, words) ? TRIGGERED : 0,
      ),
    }))
    .sort((a, b) => b.chance - a.chance);
  const pressing = all.filter(({ safeguard }) => safeguard.helpline);
  const [first] = total(pressing) >= CHANCE.urgentFirst ? pressing : all;
  if (!first || total(all) < CHANCE.enough) return undefined;
  const { topic, answer, helpline } = first.safeguard;
  const sure = total(all) >= CHANCE.sure;
  if (helpline) return { topic, answer, urgent: true, sure };
  const helplines = pressing
    .filter(({ chance }) => sure && chance >= CHANCE.urgentToo)
    .map(({ safeguard }) => safeguard.helpline);
  return { topic, answer: [answer, ...helplines].join(' '), urgent: false, sure };
}
