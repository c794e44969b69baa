import { daysBetween } from '@mesura/shared/calendar';
import { CalendarCheck, CirclePause, PartyPopper, Weight } from 'lucide-react';
import type { ReactNode } from 'react';
import { useToday } from '../../stores/today.ts';
import { useProgress, type Progress } from '../../stores/use-progress.ts';
import { useUser } from '../../stores/user.ts';
import { weightsNeededFrom } from '../../stores/weights.ts';
import { LinkButton } from '../../ui/controls/button.tsx';
import { Card } from '../../ui/display/card.tsx';
import { toast } from '../../ui/feedback/toast.ts';
import { Row } from '../../ui/page/layout.tsx';
import { PlanGoalButton } from './plan-goal-button.tsx';
import { QuickWeigh } from './quick-weigh.tsx';
import { ARRIVAL_QUESTION, goalAgainstWeight, kilos } from './wording.ts';

const PROGRESS_PATH = '/planificador/progreso';
const NEWS_DAYS = 7;
const HABIT_DAYS = 7;

function Nudge({ progress }: { progress: Progress }): ReactNode {
  const today = useToday();
  const { standing, points } = progress;
  const { profile, learnt, goal, reachedOn } = standing;
  const weighed = points.find(({ date }) => date === today);
  const weighs = !weighed && (
    <QuickWeigh
      points={points}
      formKg={progress.facts.profile.weight}
      onSaved={(kg) => toast.success(`Anotado: ${kilos(kg)}`)}
    />
  );

  if (
    goal &&
    reachedOn &&
    profile.goal === 'maintain' &&
    daysBetween(reachedOn, today) < NEWS_DAYS
  ) {
    return (
      <Card
        title="Objetivo alcanzado"
        icon={PartyPopper}
        description={`Has llegado a ${kilos(goal.weightKg)}. Tus próximos planes son de mantenimiento.`}
      >
        {weighs}
      </Card>
    );
  }
  if (learnt.checkIn?.date === today) {
    return (
      <Card
        title="Tu revisión semanal"
        icon={CalendarCheck}
        description="Ya hemos mirado tu tendencia y tus comidas. Mira cómo queda tu próximo plan."
      >
        {weighs}
        <LinkButton href={PROGRESS_PATH} variant="secondary" size="small">
          Ver mi revisión
        </LinkButton>
      </Card>
    );
  }
  if (weighed) {
    return (
      <Card
        title={kilos(weighed.kg)}
        icon={Weight}
        description={
          reachedOn && profile.goal === goal?.direction
            ? 'Anotado hoy. ¡Has llegado a tu objetivo!'
            : 'Anotado hoy'
        }
        action={
          <LinkButton href={PROGRESS_PATH} variant="secondary" size="small">
            Ver evolución
          </LinkButton>
        }
      />
    );
  }
  // To someone who has the habit it is no offer, and gives way to none.
  const isHabit = points.some(({ date }) => daysBetween(date, today) <= HABIT_DAYS);
  return (
    <Card
      data-offer={isHabit ? undefined : true}
      title="Tu peso de hoy"
      icon={Weight}
      description="Mejor al levantarte, antes de desayunar."
    >
      {weighs}
    </Card>
  );
}

function Arrival({ progress }: { progress: Progress }): ReactNode {
  const { profile, goal, reachedOn, passed } = progress.standing;
  const reached = reachedOn && profile.goal === goal?.direction ? goal : undefined;
  const news = passed
    ? goalAgainstWeight(passed, profile.weight)
    : reached && `Has llegado a ${kilos(reached.weightKg)}.`;
  if (!news) return null;
  return (
    <Card
      data-offer
      title={passed ? 'Objetivo en pausa' : 'Objetivo alcanzado'}
      icon={passed ? CirclePause : PartyPopper}
      description={`${news} ${ARRIVAL_QUESTION}`}
    >
      <Row>
        <PlanGoalButton progress={progress} goal="maintain" />
        <LinkButton href={PROGRESS_PATH} variant="secondary" size="small">
          {passed ? 'Revisar el objetivo' : 'Elegir otro objetivo'}
        </LinkButton>
      </Row>
    </Card>
  );
}

const PARTS = { nudge: Nudge, question: Arrival };

export interface NudgeProps {
  /** Today's weight or check-in; or what to do about a goal just reached or passed. */
  part: keyof typeof PARTS;
}

function NudgeSince({ part, weightsSince }: NudgeProps & { weightsSince: string }): ReactNode {
  const progress = useProgress({ weightsSince });
  const Part = PARTS[part];
  return progress.status === 'ready' && progress.value && <Part progress={progress.value} />;
}

/** What "Hoy" shows of progress. */
export function ProgressNudge({ part }: NudgeProps): ReactNode {
  const [user, today] = [useUser(), useToday()];
  if (user.status !== 'ready') return null;
  const { answers, progress } = user.value;
  // Someone with an eating disorder may use the scale if they choose, but is never pressed to.
  if (!answers || answers.safety.includes('eating-disorder')) return null;
  if (part === 'question' && progress.goal?.direction !== answers.profile.goal) return null;
  const weightsSince = weightsNeededFrom(progress, today);
  return <NudgeSince part={part} weightsSince={weightsSince} />;
}
