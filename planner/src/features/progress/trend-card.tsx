import { addDays, daysBetween } from '@mesura/shared/calendar';
import type { DayLog } from '@mesura/shared/contracts';
import { adherenceOf, settledPoint, type TrendPoint } from '@mesura/shared/progress';
import { ChartSpline } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useToday } from '../../stores/today.ts';
import { Card } from '../../ui/display/card.tsx';
import { EmptyState } from '../../ui/feedback/empty-state.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Figures } from './figures.tsx';
import styles from './trend-card.module.css';
import { WeightChart } from './weight-chart.tsx';
import { dayName, kilos, signedKilos } from './wording.ts';

interface TrendCardProps {
  points: TrendPoint[];
  logs: DayLog[];
  goalKg: number | undefined;
  /** The weight that plans are sized on, when it is not the trend. */
  typedKg: number | undefined;
}

const PERIODS = { '1 mes': 31, '3 meses': 92, '1 año': 366, Todo: 36_500 };
const ADHERENCE_DAYS = 28;
const READINGS_FOR_A_LINE = 4;

/** Three months, or as much longer as it takes to have a line to show. */
function firstPeriod(points: TrendPoint[]): number {
  const [from, to] = [points.slice(-READINGS_FOR_A_LINE)[0], points.at(-1)];
  const neededDays = from && to ? daysBetween(from.date, to.date) : 0;
  return [PERIODS['3 meses'], PERIODS['1 año']].find((days) => days > neededDays) ?? PERIODS.Todo;
}

export function TrendCard({ points, logs, goalKg, typedKg }: TrendCardProps): ReactNode {
  const today = useToday();
  const [days = firstPeriod(points), setDays] = useState<number>();
  const last = points.at(-1);
  const from = addDays(last?.date ?? today, -days);
  const shown = useMemo(() => points.filter(({ date }) => date > from), [points, from]);
  const [first] = shown;
  if (!last || !first) {
    return (
      <Card className={styles.empty}>
        <EmptyState icon={ChartSpline} title="Aquí verás tu tendencia">
          El peso sube y baja cada día con el agua y la sal. Anota el tuyo unas cuantas mañanas y
          dibujaremos la línea que de verdad importa.
        </EmptyState>
      </Card>
    );
  }
  const pace = settledPoint(points, today)?.kgPerWeek;
  const { followed, ticked } = adherenceOf(
    logs.filter(({ date }) => date > addDays(today, -ADHERENCE_DAYS)),
  );
  const since = dayName(first.date, today, 'short');
  return (
    <Card title="Tu evolución" className={styles.card}>
      <Figures
        items={[
          {
            name: 'Tendencia',
            value: kilos(last.trendKg),
            note:
              first === last
                ? since
                : `${signedKilos(last.trendKg - first.trendKg)} desde el ${since}`,
          },
          pace === undefined
            ? { name: 'Ritmo', value: '—', note: 'con dos semanas de pesajes' }
            : { name: 'Ritmo', value: signedKilos(pace), note: 'por semana' },
          ticked === 0
            ? { name: 'Plan seguido', value: '—', note: 'marca tus comidas en Hoy' }
            : {
                name: 'Plan seguido',
                value: `${Math.round((100 * followed) / ticked)} %`,
                note: `${followed} de ${ticked} comidas marcadas`,
              },
        ]}
      />
      {typedKg !== undefined && kilos(typedKg) !== kilos(last.trendKg) && (
        <Notice>
          Tus planes parten de los {kilos(typedKg)} que escribiste en el formulario, hasta tu
          próximo pesaje.
        </Notice>
      )}
      <div className={styles.chart}>
        <WeightChart
          points={shown}
          goalKg={goalKg}
          label={`Tu tendencia pasa de ${kilos(first.trendKg)}, el ${dayName(first.date, today)}, a ${kilos(last.trendKg)}, el ${dayName(last.date, today)}. Las cifras están en la tabla Historial.`}
        />
      </div>
      <div className={styles.foot}>
        <ul className={styles.legend} aria-hidden>
          <li className={styles.readings}>Pesajes</li>
          <li className={styles.trend}>Tendencia</li>
          {goalKg !== undefined && <li className={styles.goal}>Objetivo</li>}
        </ul>
        <div className={styles.periods} role="group" aria-label="Periodo del gráfico">
          {Object.entries(PERIODS).map(([label, length]) => (
            <button
              key={label}
              type="button"
              aria-pressed={length === days}
              onClick={() => setDays(length)}
            >
              {label}
            </button>
          ))}
        </div>
      </div>
    </Card>
  );
}
