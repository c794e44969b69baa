import type { Reading } from '@mesura/shared/contracts';
import { useState, type ReactNode } from 'react';
import type { Progress } from '../../stores/use-progress.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Card } from '../../ui/display/card.tsx';
import { CheckInCard } from './check-in-card.tsx';
import { GoalCard } from './goal-card.tsx';
import { HistoryCard } from './history-card.tsx';
import styles from './progress.module.css';
import { ReadingDialog } from './reading-dialog.tsx';
import { TodayCard } from './today-card.tsx';
import { TrendCard } from './trend-card.tsx';
import type { WeightReach } from './use-weight-reach.ts';

interface ProgressBoardProps {
  progress: Progress;
  reach: WeightReach;
}

export function ProgressBoard({ progress, reach }: ProgressBoardProps): ReactNode {
  const { standing, points, logs } = progress;
  const [dialog, setDialog] = useState<{ editing?: Reading }>();
  const history = { points, formKg: progress.facts.profile.weight };
  function edit(editing?: Reading): void {
    // A date may be moved onto any earlier reading, so the dialog must know them all.
    if (reach.since) void reach.widen().then(() => setDialog({ editing }));
    else setDialog({ editing });
  }
  return (
    <div className={styles.board}>
      <TodayCard {...history} onEdit={edit} />
      <TrendCard
        points={points}
        logs={logs}
        goalKg={standing.goal?.weightKg}
        typedKg={standing.isWeightTyped ? standing.profile.weight : undefined}
      />
      <CheckInCard progress={progress} />
      <GoalCard progress={progress} />
      {reach.since ? (
        <Card title="Historial" description={`Tienes pesajes anteriores a ${reach.since}.`}>
          <Button variant="secondary" size="small" onClick={() => void reach.widen()}>
            Ver todo el historial
          </Button>
        </Card>
      ) : (
        <HistoryCard points={points} currentKg={standing.profile.weight} onEdit={edit} />
      )}
      {dialog && <ReadingDialog {...dialog} {...history} onClose={() => setDialog(undefined)} />}
    </div>
  );
}
