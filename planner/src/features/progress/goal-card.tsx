import type { CalendarDate } from '@mesura/shared/calendar';
import type { Profile, WeightGoal } from '@mesura/shared/contracts';
import { risksOf, weeklyChangeKg } from '@mesura/shared/nutrition';
import {
  expectedArrival,
  projectionOf,
  remainingKg,
  settledPoint,
  targetKcal,
  type Standing,
} from '@mesura/shared/progress';
import { listInSpanish } from '@mesura/shared/text';
import { CirclePause, Flag, PartyPopper } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useToday } from '../../stores/today.ts';
import type { Progress } from '../../stores/use-progress.ts';
import { Row } from '../../ui/page/layout.tsx';
import { Button } from '../../ui/controls/button.tsx';
import { Card } from '../../ui/display/card.tsx';
import { GoalDialog } from './goal-dialog.tsx';
import { PlanGoalButton } from './plan-goal-button.tsx';
import styles from './progress.module.css';
import { aimOf, ARRIVAL_QUESTION, dayName, goalAgainstWeight, kcal, kilos } from './wording.ts';

const INVITATION = 'Ponle un peso y, cuando llegues, te propondremos pasar a mantenimiento.';

const between = (range: Record<'earliest' | 'latest', CalendarDate>, today: CalendarDate): string =>
  `entre el ${dayName(range.earliest, today)} y el ${dayName(range.latest, today)}`;

function atPlanPace(
  goal: WeightGoal,
  { profile, safety }: Standing,
  today: CalendarDate,
): string | undefined {
  // Energy that is set by hand follows no pace.
  if (profile.energyKcal !== undefined) return undefined;
  const range = expectedArrival(goal, profile.weight, weeklyChangeKg(profile, safety), today);
  return range && `Al ritmo de tu plan, podrías llegar ${between(range, today)}.`;
}

function outlook(goal: WeightGoal, { standing, points }: Progress, today: CalendarDate): string {
  const { profile, learnt, reachedOn } = standing;
  if (reachedOn) {
    const arrival = `Llegaste a ${kilos(goal.weightKg)} el ${dayName(reachedOn, today)}.`;
    if (profile.goal === goal.direction) return `${arrival} ${ARRIVAL_QUESTION}`;
    return profile.goal === 'maintain'
      ? `${arrival} Tus próximos planes son de mantenimiento, con ${kcal(targetKcal(standing, learnt))} al día.`
      : `${arrival} Después has elegido otro rumbo para tu plan: ponle un peso nuevo si quieres que te avisemos al llegar.`;
  }
  if (profile.goal !== goal.direction) {
    return 'Según tus pesajes no estás en este peso, y tu plan ya no va hacia él.';
  }
  const point = settledPoint(points, today);
  const planned = atPlanPace(goal, standing, today);
  if (!point) {
    return planned
      ? `${planned} Es una estimación: la afinaremos con tus pesajes.`
      : 'Con dos semanas de pesajes podremos decirte cuándo llegarías.';
  }
  const range = projectionOf(goal, point, today);
  if (range) return `A este ritmo llegarías ${between(range, today)}.`;
  return planned && profile.pace === 'gentle'
    ? `${planned} Tus pesajes aún no lo confirman: un ritmo suave tarda más en distinguirse del vaivén del agua.`
    : 'Tu ritmo de estas semanas no da para calcular una fecha. Es normal que haya pausas.';
}

function whilePaused(goal: WeightGoal, standing: Standing): string {
  const { profile, learnt, pause, passed } = standing;
  if (pause === 'no-deficit')
    return 'Ahora lo importante es que comas lo que necesitas, y tus próximos planes lo tienen en cuenta. Te guardamos el objetivo para cuando cambie tu situación.';
  const until = passed ? '¿Pasamos a mantenimiento? Hasta que lo decidas' : 'Hasta que lo revises';
  return `${goalAgainstWeight(goal, profile.weight)} ${until}, tus planes son para ${aimOf(standing)}, con ${kcal(targetKcal(standing, learnt))} al día.`;
}

function headingOf(standing: Standing): { title: string; description: string } {
  const { goal, reachedOn, pause, profile, safety } = standing;
  const risks = risksOf(profile, safety);
  const noDeficit = `No proponemos perder peso ${listInSpanish(risks)}.`;
  if (pause) {
    const description = pause === 'no-deficit' ? noDeficit : 'Lo elegiste partiendo de otro peso.';
    return { title: 'Objetivo en pausa', description };
  }
  if (!goal) {
    const description = {
      lose: risks.length > 0 ? noDeficit : INVITATION,
      maintain: 'Tu plan es para mantener tu peso.',
      gain: INVITATION,
    }[profile.goal];
    return { title: 'Tu objetivo', description };
  }
  if (reachedOn) return { title: 'Objetivo alcanzado', description: 'Enhorabuena.' };
  const leftKg = remainingKg(goal, profile.weight);
  return {
    title: `Objetivo: ${kilos(goal.weightKg)}`,
    description: leftKg > 0 ? `Te quedan ${kilos(leftKg)}.` : 'Falta confirmarlo con más pesajes.',
  };
}

/** The goal for the plan that the readings suggest, when it has another. */
function suggestion(standing: Standing): Profile['goal'] | undefined {
  const { goal, reachedOn, passed, profile } = standing;
  if (passed) return 'maintain';
  if (!goal) return undefined;
  if (reachedOn) return profile.goal === goal.direction ? 'maintain' : undefined;
  const canResume = remainingKg(goal, profile.weight) > 0;
  return profile.goal !== goal.direction && canResume ? goal.direction : undefined;
}

export function GoalCard({ progress }: { progress: Progress }): ReactNode {
  const { facts, standing } = progress;
  const { goal, reachedOn, pause } = standing;
  const chosen = facts.progress.goal;
  const today = useToday();
  const [editing, setEditing] = useState(false);
  const suggested = suggestion(standing);
  return (
    <Card {...headingOf(standing)} icon={pause ? CirclePause : reachedOn ? PartyPopper : Flag}>
      {pause && chosen && <p className={styles.small}>{whilePaused(chosen, standing)}</p>}
      {goal && <p className={styles.small}>{outlook(goal, progress, today)}</p>}
      <Row>
        {suggested && <PlanGoalButton progress={progress} goal={suggested} />}
        <Button variant="secondary" size="small" onClick={() => setEditing(true)}>
          {pause === 'contradicted'
            ? 'Revisar el objetivo'
            : chosen
              ? 'Cambiar el objetivo'
              : 'Elegir un peso objetivo'}
        </Button>
      </Row>
      {editing && <GoalDialog progress={progress} onClose={() => setEditing(false)} />}
    </Card>
  );
}
