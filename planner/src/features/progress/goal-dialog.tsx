import type { WeightGoal } from '@mesura/shared/contracts';
import { goalRefusal, newGoal, targetKcal, type Standing } from '@mesura/shared/progress';
import { roundTo } from '@mesura/shared/text';
import { useState, type ReactNode, type SubmitEvent } from 'react';
import { saveFacts, withGoal } from '../../stores/progress.ts';
import { useToday } from '../../stores/today.ts';
import type { Progress } from '../../stores/use-progress.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/feedback/dialog.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Row } from '../../ui/page/layout.tsx';
import { DecimalField } from '../../ui/controls/text-field.tsx';
import styles from './progress.module.css';
import { NO_WEIGHT, typedFigure } from './typed-reading.ts';
import { aimOf, figure, kcal, kilos } from './wording.ts';

function switchQuestion({ weightKg, direction }: WeightGoal, standing: Standing): string {
  const { profile, learnt } = standing;
  const after = { ...standing, profile: withGoal(profile, direction) };
  const side = direction === 'lose' ? 'menos' : 'más';
  return `${kilos(weightKg)} es ${side} de lo que pesas. Tu plan es para ${aimOf(standing)} y pasaría a ser para ${aimOf(after)}, con ${kcal(targetKcal(after, learnt))} al día. ¿Lo cambiamos?`;
}

export function GoalDialog({
  progress: { facts, standing },
  onClose,
}: {
  progress: Progress;
  onClose: () => void;
}): ReactNode {
  const today = useToday();
  const { progress } = facts;
  const [typed, setTyped] = useState(progress.goal ? figure(progress.goal.weightKg) : '');
  const [{ error, question }, setReply] = useState<{ error?: string; question?: string }>({});
  const nowKg = standing.profile.weight;

  function save(goal: WeightGoal | undefined): void {
    const profile = withGoal(facts.profile, goal?.direction ?? standing.profile.goal);
    if (saveFacts(facts, { profile, progress: { ...progress, goal } })) onClose();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const weightKg = roundTo(typedFigure(typed), 1);
    const error = weightKg === 0 ? NO_WEIGHT : goalRefusal(weightKg, standing);
    setReply({ error });
    if (error) return;
    const goal = newGoal(weightKg, facts, standing, today);
    const asked = goal.direction !== standing.profile.goal && switchQuestion(goal, standing);
    if (asked && asked !== question) setReply({ question: asked });
    else save(goal);
  }

  return (
    <Dialog
      title="Tu peso objetivo"
      description={`Partes de ${kilos(nowKg)}. Tus próximos planes irán hacia ese peso y, cuando llegues, te propondremos pasar a mantenimiento.`}
      onClose={onClose}
    >
      <form className={styles.fields} onSubmit={submit} noValidate>
        <DecimalField
          label="Quiero llegar a"
          unit="kg"
          className={styles.whole}
          value={typed}
          error={error}
          onChange={({ target }) => {
            setTyped(target.value);
            setReply({});
          }}
        />
        {question && (
          <Notice tone="warning" className={styles.whole}>
            {question}
          </Notice>
        )}
        <Row justify={progress.goal ? 'space-between' : 'end'} className={styles.whole}>
          {progress.goal && (
            <Button variant="ghost" onClick={() => save(undefined)}>
              Quitar objetivo
            </Button>
          )}
          <Button type="submit">{question ? 'Sí, cambiar' : 'Guardar'}</Button>
        </Row>
      </form>
    </Dialog>
  );
}
