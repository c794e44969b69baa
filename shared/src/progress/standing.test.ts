import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addDays } from '../calendar/index.ts';
import { answersSchema, progressStateSchema, type DayLog } from '../contracts/index.ts';
import { needsReferral } from '../nutrition/index.ts';
import type { Facts } from './course.ts';
import { handoverAfterTyping } from './current-weight.ts';
import { evidenceOf } from './evidence.ts';
import { explainWait } from './explanation.ts';
import { goalRefusal, projectionOf, settledPoint } from './goal.ts';
import { answerCheckIn, holdCheckIn, mayBeDue, unsummedFrom } from './holding.ts';
import { intakesIn } from './intake.ts';
import { standingOf } from './standing.ts';
import { targetKcal } from './targets.ts';
import { trendOf, type TrendPoint } from './trend.ts';

const day = (index: number) => addDays('2026-01-05', index);
const upTo = (days: number) => Array.from({ length: days }, (_, index) => index);

/** By default the formula gives her 2,327 kcal, and a plan of 1,777. */
function person(profile: object = {}, safety: string[] = []): Facts {
  const body = { gender: 'female', age: 40, weight: 80, height: 170, goal: 'lose', ...profile };
  return { ...answersSchema.parse({ profile: body, safety }), progress: {} };
}

const weighed = (days: number, kgPerWeek: number, fromKg = 80) =>
  trendOf(
    upTo(days + 1).map((index) => ({ date: day(index), kg: fromKg + (kgPerWeek * index) / 7 })),
  );

function ate(days: number[], kcal: number, ticked = ['lunch', 'dinner']): DayLog[] {
  const totals = { energyKcal: kcal / 2, proteinG: 0, carbohydrateG: 0, fatG: 0 };
  return days.map((index) => ({
    schemaVersion: 1,
    date: day(index),
    plannedKcal: { lunch: kcal / 2, dinner: kcal / 2 },
    meals: Object.fromEntries(ticked.map((id) => [id, { status: 'eaten', totals }])),
  }));
}

/** The user opens the app on a day: what is then stored, and how they stand. */
function open(
  facts: Facts,
  points: TrendPoint[],
  logs: DayLog[],
  index: number,
  planKcal?: number,
) {
  const progress = holdCheckIn(facts, points, { from: day(0), logs }, day(index), planKcal);
  return { ...facts, progress, standing: standingOf({ ...facts, progress }, points, day(index)) };
}
type Opened = ReturnType<typeof open>;

const after = (days: number, kgPerWeek: number, logs = ate(upTo(days), 2000), who = person()) =>
  open(who, weighed(days, kgPerWeek, who.profile.weight), logs, days);
const checkInOf = ({ standing }: Opened) => standing.learnt.checkIn;
const estimateOf = (opened: Opened) => checkInOf(opened)!.estimate!.kcal;
const targetOf = ({ standing }: Opened) => targetKcal(standing, standing.learnt);
const formulaOf = (facts: Facts) => targetKcal(facts, {});

test('energy set by hand is left alone, and what was learnt meanwhile holds once it is cleared', () => {
  const opened = after(28, -0.5, undefined, person({ energyKcal: 2200 }));
  expect(targetOf(opened)).toBe(2200);
  expect(checkInOf(opened)!.explanation).toMatch(/a mano, así que tu próximo plan es de 2\.200/);
  expect(targetKcal(person(), opened.standing.learnt)).toBe(estimateOf(opened) - 550);
});

describe('the estimate', () => {
  test.each([1.2, 1.55, 1.9])(
    'is about 2,550 on 2,000 kcal and half a kilo a week, without overshoot, from activity %d',
    (activityLevel) => {
      const estimates = [21, 24, 28, 42].map((days) =>
        estimateOf(after(days, -0.5, undefined, person({ activityLevel }))),
      );
      expect(Math.abs(estimates[2]! - 2550)).toBeLessThanOrEqual(100);
      const [low, high] = activityLevel === 1.9 ? [2500, 2860] : [1800, 2560];
      for (const kcal of estimates) expect(kcal >= low && kcal <= high, `${kcal}`).toBe(true);
    },
  );

  test('discounts the water of the first week', () => {
    const drained = weighed(28, -0.5).map(({ date, kg }, index) => ({
      date,
      kg: kg - 0.3 * Math.min(index, 5),
    }));
    const standing = open(person(), trendOf(drained), ate(upTo(28), 2000), 28);
    expect(Math.abs(estimateOf(standing) - estimateOf(after(28, -0.5)))).toBeLessThanOrEqual(30);
  });

  test('learns from the end of the first week, once most of the water has gone', () => {
    const marginWithout = (missed: number[]) => {
      const points = weighed(21, 0).filter((_, index) => !missed.includes(index));
      return checkInOf(open(person(), points, ate(upTo(21), 2300), 21))!.estimate!.marginKcal;
    };
    expect(marginWithout([])).toBeLessThan(marginWithout([4, 5, 6]));
  });

  test('is less sure the more of it rests on what a kilo is worth', () => {
    const [steady, losing] = [0, -0.7].map((pace) => checkInOf(after(84, pace))!.estimate!);
    expect(losing!.marginKcal - steady!.marginKcal).toBeGreaterThan(30);
  });

  test('takes neither unticked days nor unticked meals for fasting, and is less sure for them', () => {
    const full = checkInOf(after(35, -0.5))!.estimate!;
    const everyOtherDay = ate(
      upTo(35).filter((index) => index % 2 === 0),
      2000,
    );
    for (const logs of [everyOtherDay, ate(upTo(35), 2000, ['lunch'])]) {
      const { kcal, marginKcal } = checkInOf(after(35, -0.5, logs))!.estimate!;
      expect(Math.abs(kcal - full.kcal)).toBeLessThanOrEqual(40);
      expect(marginKcal).toBeGreaterThan(full.marginKcal);
    }
  });
});

describe('the check-in', () => {
  test('waits, and says why, with three weigh-ins', () => {
    const points = trendOf([0, 14, 28].map((index) => ({ date: day(index), kg: 80 })));
    const logs = ate(upTo(28), 2000);
    const { progress } = open(person(), points, logs, 28);
    expect(progress.held).toBeUndefined();
    expect(explainWait(evidenceOf(points, intakesIn(progress), day(28)))).toContain(
      'llegará con 4 pesajes más.',
    );
  });

  test('waits three weeks, and then comes once a week', () => {
    expect(checkInOf(after(20, -0.5))).toBeUndefined();
    const first = after(21, -0.5);
    expect(checkInOf(after(27, -0.5, undefined, first))).toEqual(checkInOf(first));
    expect(checkInOf(after(28, -0.5, undefined, first))!.date).toBe(day(28));
  });

  test('with no ticks, leaves the target alone', () => {
    expect(after(28, -0.5, []).standing.learnt.checkIn).toBeUndefined();
  });

  test('needs the logs only when it may be due, and only those not yet summed', () => {
    const { progress, standing } = after(21, -0.5);
    const points = weighed(28, -0.5);
    expect(mayBeDue(standing.learnt, points, day(27))).toBe(false);
    expect(mayBeDue(standing.learnt, points, day(28))).toBe(true);
    const [from, logs] = [unsummedFrom(progress, day(28)), ate(upTo(28), 2000)];
    const held = (read: object) =>
      holdCheckIn({ ...person(), progress }, points, { from: day(0), logs, ...read }, day(28));
    expect(from).toBe(day(20));
    expect(held({ from, logs: logs.slice(20) })).toEqual(held({}));
    expect(held({ logs: logs.slice(20), partial: true })).toEqual(held({}));
  });

  test('is held once when two devices hold it in one week', () => {
    const [one, other] = [after(21, -0.5), after(23, -0.5)];
    const held = { ...one.progress.held, ...other.progress.held };
    const both = after(23, -0.5, undefined, { ...one, progress: { ...other.progress, held } });
    expect(checkInOf(both)).toEqual(checkInOf(one));
  });

  test('stores no more after a year than after six months, and loses nothing by settling', () => {
    let facts = after(21, 0, ate(upTo(21), 1500));
    for (let days = 28; days <= 364; days += 7) {
      const before = targetOf(facts);
      facts = after(days, 0, ate(upTo(days), 1500), facts);
      expect(checkInOf(facts)!.previousKcal).toBe(before);
    }
    expect(Object.keys(facts.progress.held!)).toHaveLength(9);
    expect(Object.keys(facts.progress.intakes!)).toHaveLength(140);
    expect(progressStateSchema.parse(facts.progress)).toEqual(facts.progress);
  });

  test('stores no sums of the days that no check-in looks at', () => {
    const { progress } = open(after(21, 0), weighed(21, 0), ate(upTo(400), 2000), 400);
    expect(Object.keys(progress.intakes!)).toHaveLength(21 + 84);
  });

  test('compares with the plan being followed, when a new goal has moved the target', () => {
    const losing = after(21, -0.3, ate(upTo(21), 1777));
    const maintaining = { ...losing, profile: { ...losing.profile, goal: 'maintain' as const } };
    const opened = open(maintaining, weighed(28, -0.3), ate(upTo(28), 1700), 28, 1560);
    expect(targetOf(opened)).toBeLessThan(checkInOf(opened)!.previousKcal);
    expect(checkInOf(opened)!.explanation).toContain('tu próximo plan sube de 1.560 a 2.0');
  });

  test('explains itself in two sentences', () => {
    expect(checkInOf(after(28, -0.5))!.explanation).toMatch(
      /^Últimamente has bajado unos 0,5 kg por semana y, con lo que has comido, calculamos que gastas unas 2\.5\d0 kcal al día\. Tu próximo plan sube de 1\.746 a 1\.896 kcal: preferimos ajustar poco a poco\.$/,
    );
  });

  test.each([[ate(upTo(28), 900)], [[]]])('raises the target on losing over 1% a week', (logs) => {
    const opened = after(28, -1, logs);
    expect(targetOf(opened)).toBe(formulaOf(person(opened.standing.profile)) + 150);
    expect(checkInOf(opened)!.explanation).toContain('más del 1 %');
  });

  test('counts the energy of breastfeeding once, and drops it when that ends', () => {
    const nursing = person({ goal: 'maintain' }, ['breastfeeding']);
    const opened = after(28, 0, ate(upTo(28), formulaOf(nursing)), nursing);
    expect(Math.abs(targetOf(opened) - formulaOf(nursing))).toBeLessThan(30);
    const weaned = targetKcal(person({ goal: 'maintain' }), opened.standing.learnt);
    expect(Math.abs(targetOf(opened) - 500 - weaned)).toBeLessThan(30);
  });

  test('sets no target for someone who needs a doctor', () => {
    expect(checkInOf(after(28, 0, undefined, person({ weight: 42 })))).toBeUndefined();
  });

  test('once declined, gives way to the one before', () => {
    const first = after(21, -0.5);
    const second = after(28, -0.5, undefined, first);
    const progress = answerCheckIn(second.progress, day(28), true);
    expect(targetOf(second)).not.toBe(targetOf(first));
    expect(targetOf(after(29, -0.5, undefined, { ...second, progress }))).toBe(targetOf(first));
  });

  test('never moves the plan by over 150 kcal, under a floor, or down for someone at risk', () => {
    const people = fc.record({
      gender: fc.constantFrom('male', 'female'),
      age: fc.integer({ min: 15, max: 80 }),
      weight: fc.integer({ min: 45, max: 180 }),
      activityLevel: fc.constantFrom(1.2, 1.55, 1.9),
      goal: fc.constantFrom('lose', 'maintain', 'gain'),
    });
    const paces = fc.integer({ min: -15, max: 10 });
    const intakes = fc.integer({ min: 300, max: 5000 });
    const property = fc.property(
      people,
      fc.boolean(),
      paces,
      intakes,
      (body, pregnant, pace, kcal) => {
        let facts = person(body, pregnant ? ['pregnancy'] : []);
        for (const days of [21, 28, 35]) {
          const now = standingOf(facts, weighed(days, pace / 10, body.weight), day(days));
          const before = targetKcal(now, now.learnt);
          const maintenance = formulaOf(person({ ...now.profile, goal: 'maintain' }));
          const floor =
            pregnant || body.age < 18 ? maintenance : body.gender === 'male' ? 1500 : 1200;
          if (needsReferral(now.profile)) return;
          const standing = after(days, pace / 10, ate(upTo(days), kcal), facts);
          facts = standing;
          const { planCalories, expenditureKcal } = checkInOf(standing)!.adjustment;
          expect(targetOf(standing)).toBe(planCalories);
          expect(Math.abs(planCalories - before)).toBeLessThanOrEqual(150);
          expect(planCalories).toBeGreaterThanOrEqual(Math.min(floor, maintenance));
          expect(planCalories).toBeGreaterThanOrEqual(Math.floor(0.75 * expenditureKcal));
        }
      },
    );
    return fc.assert(property, { seed: 7, numRuns: 100 });
  });
});

describe('when the form changes after a check-in', () => {
  const learnt = after(28, -0.1);
  const changed = (profile: object, safety: string[] = []) => [
    targetKcal(person(profile, safety), learnt.standing.learnt),
    formulaOf(person(profile, safety)),
  ];

  test('a new goal keeps the expenditure, and a birthday keeps everything', () => {
    expect(changed({ goal: 'maintain' })[0]).toBe(estimateOf(learnt));
    expect(changed({ age: 41, weight: 78 })[0]).toBe(targetOf(learnt));
  });

  test.each([
    [{ activityLevel: 1.2 }, []],
    [{ gender: 'male' }, []],
    [{ weight: 95 }, []],
    [{}, ['pregnancy']],
  ])('%j %j goes back to the formula', (profile, safety) => {
    const [withProgress, formula] = changed(profile, safety);
    expect(withProgress).toBe(formula);
  });
});

describe('the goal', () => {
  const goal = { weightKg: 78, direction: 'lose', setOn: day(0) } as const;
  const aiming = { ...person(), progress: { goal } };

  test('is refused under a BMI of 18.5, and as a loss for someone at risk', () => {
    expect(goalRefusal(53.4, person())).toContain('53,5 kg');
    expect(goalRefusal(53.5, person())).toBeUndefined();
    expect(goalRefusal(70, person({}, ['pregnancy']))).toContain('durante el embarazo');
    expect(goalRefusal(82, person({}, ['pregnancy']))).toBeUndefined();
  });

  const reachedOn = (points: TrendPoint[]) => standingOf(aiming, points, day(60)).reachedOn;

  test('is reached when the trend gets there, and leaves the plan’s goal to the user', () => {
    expect(reachedOn(weighed(21, -0.5))).toBeUndefined();
    const { standing } = after(35, -0.5, undefined, aiming);
    expect(standing).toMatchObject({ reachedOn: day(29), profile: { goal: 'lose', weight: 77.5 } });
  });

  test('stays reached through a wobble, but not through a regain', () => {
    const then = (kg: number) =>
      trendOf([...weighed(30, -0.5), ...upTo(30).map((index) => ({ date: day(31 + index), kg }))]);
    expect(reachedOn(then(78.4))).toBe(day(29));
    expect(reachedOn(then(79.5))).toBeUndefined();
  });

  test('is not reached by one low reading, by an old history, or by days away', () => {
    expect(reachedOn(trendOf([...weighed(10, 0), { date: day(11), kg: 70 }]))).toBeUndefined();
    const old = upTo(9).map((index) => ({ date: day(index - 400), kg: 75 }));
    expect(reachedOn(trendOf(old))).toBeUndefined();
    expect(reachedOn(trendOf([...weighed(24, -0.5), { date: day(38), kg: 79 }]))).toBeUndefined();
  });

  test('is projected as a range around the steady date, and only when heading there', () => {
    const far = { ...goal, weightKg: 72 };
    const range = projectionOf(far, settledPoint(weighed(56, -0.5), day(56))!, day(56))!;
    expect(range.earliest < day(112) && day(112) < range.latest).toBe(true);
    expect(projectionOf(far, weighed(56, 0.1).at(-1)!, day(56))).toBeUndefined();
    expect(settledPoint(weighed(10, -0.5), day(10))).toBeUndefined();
  });
});

describe('the current weight', () => {
  const weightOf = (progress: Facts['progress'], readings: [number, number][], today = 10) => {
    const points = trendOf(readings.map(([index, kg]) => ({ date: day(index), kg })));
    return standingOf({ ...person(), progress }, points, day(today)).profile.weight;
  };

  test('is the trend, however old, and the typed one again when the readings are deleted', () => {
    expect(weightOf({ scaleFrom: day(0) }, [[3, 86]], 300)).toBe(86);
    expect(weightOf({ scaleFrom: day(0) }, [])).toBe(80);
  });

  test('is the typed one until the next reading, whatever old history is imported', () => {
    const typed = handoverAfterTyping([{ date: day(9), kg: 78 }], day(9));
    expect(weightOf(typed, [[9, 78]])).toBe(80);
    expect(weightOf(typed, [[10, 78]])).toBe(78);
    expect(weightOf(handoverAfterTyping([], day(9)), [[-200, 90]])).toBe(80);
  });

  test('tells, in format 1, a copy of the trend from a weight typed since', () => {
    expect(weightOf({ trend: { date: day(9), kg: 80 } }, [[2, 78]])).toBe(78);
    expect(weightOf({ trend: { date: day(9), kg: 78 } }, [[9, 78]])).toBe(80);
  });
});

describe('a correction', () => {
  test('takes back the goal and the extra 150 kcal that a mistyped weight brought', () => {
    const goal = { weightKg: 77.2, direction: 'lose', setOn: day(0) } as const;
    const [right, logs] = [weighed(28, -0.65), ate(upTo(28), 1600)];
    const mistyped = trendOf([...right.slice(0, -1), { date: day(28), kg: 75.6 }]);
    const aiming = { ...person(), progress: { goal } };
    const wrong = open(aiming, mistyped, logs, 28);
    expect(checkInOf(wrong)!.explanation).toContain('más del 1 %');
    const corrected = standingOf(wrong, right, day(28));
    expect(corrected.learnt.checkIn!.explanation).not.toContain('más del 1 %');
    expect(corrected).toEqual(open(aiming, right, logs, 28).standing);
  });

  test('made after months away takes back what a wrong import brought', () => {
    const someoneElse = weighed(28, -1.2);
    const back = upTo(29).map((index) => ({ date: day(120 + index), kg: 80 - index / 6 }));
    const misled = open(person(), someoneElse, [], 28);
    const returned = open(misled, trendOf([...someoneElse, ...back]), [], 148);
    expect(Object.keys(returned.progress.held!)).toEqual([day(28), day(148)]);
    expect(standingOf(returned, trendOf(back), day(148))).toEqual(
      open(person(), trendOf(back), [], 148).standing,
    );
  });

  test('of a log corrects the check-in too', () => {
    const wrong = after(28, -0.5, ate(upTo(28), 1200));
    expect(after(28, -0.5, undefined, wrong).standing).toEqual(after(28, -0.5).standing);
  });

  test('adding any reading and removing it, that day or later, leaves progress as it was', () => {
    const lives = fc.record({
      days: fc.integer({ min: 0, max: 75 }),
      pace: fc.integer({ min: -12, max: 4 }),
      every: fc.integer({ min: 1, max: 4 }),
      kcal: fc.integer({ min: 1200, max: 3000 }),
      goalKg: fc.integer({ min: 70, max: 79 }),
      declines: fc.boolean(),
    });
    const strays = fc.record({
      ago: fc.oneof(fc.nat(3), fc.nat(400)),
      kg: fc.oneof(fc.integer({ min: 70, max: 84 }), fc.integer({ min: 30, max: 300 })),
    });
    const delays = fc.oneof(fc.constant(0), fc.nat(30));
    const property = fc.property(lives, strays, delays, (life, { ago, kg }, delay) => {
      const { days, pace, every, kcal, goalKg, declines } = life;
      // From the tenth check-in, on day 84, the first is settled and follows no correction.
      fc.pre(days + delay < 84);
      const stray = { date: day(days - ago), kg };
      const points = trendOf(
        weighed(days + delay, pace / 10).filter(
          ({ date }, index) => index % every === 0 && date !== stray.date,
        ),
      );
      const logs = ate(upTo(days + delay), kcal);
      const goal = { weightKg: goalKg, direction: 'lose', setOn: day(0) } as const;
      let facts: Facts = { ...person(), progress: { goal, scaleFrom: day(0) } };
      for (const index of upTo(days).filter((index) => index % 7 === 0)) {
        const { progress } = open(facts, points, logs, index);
        facts = { ...facts, progress: answerCheckIn(progress, day(21), declines) };
      }
      const added = trendOf([...points, stray].sort((a, b) => a.date.localeCompare(b.date)));
      const livedWith = (meanwhile: TrendPoint[]) => {
        let lived = facts;
        for (let index = days; index <= days + delay; index += 5) {
          const soFar = trendOf(meanwhile.filter(({ date }) => date <= day(index)));
          lived = open(lived, soFar, logs, index);
        }
        return open(lived, points, logs, days + delay);
      };
      const [removed, never] = [livedWith(added), livedWith(points)];
      // While it stood, it may have been the weigh-in that let a check-in be held on another day.
      const heldOn = ({ progress }: Opened) => Object.keys(progress.held ?? {}).join();
      const wasMoved = delay > 0 && heldOn(removed) !== heldOn(never);
      const { learnt } = (wasMoved ? removed : never).standing;
      expect(removed.standing).toEqual({ ...never.standing, learnt });
    });
    return fc.assert(property, { seed: 11, numRuns: 100 });
  });
});
