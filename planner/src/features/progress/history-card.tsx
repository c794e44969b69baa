import type { Reading } from '@mesura/shared/contracts';
import { readingsAsCsv, type TrendPoint } from '@mesura/shared/progress';
import { Download, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useToday } from '../../stores/today.ts';
import { Button, IconButton } from '../../ui/controls/button.tsx';
import { Card } from '../../ui/display/card.tsx';
import { download } from '../../ui/download.ts';
import { Row } from '../../ui/page/layout.tsx';
import { ImportButton } from './import-button.tsx';
import type { Known } from './import-dialog.tsx';
import styles from './progress.module.css';
import { UndoImport } from './undo-import.tsx';
import { dayName, figure, weighIns } from './wording.ts';

const FIRST_ROWS = 7;
const MORE_ROWS = 60;

type OnEdit = (reading: Reading) => void;

interface HistoryTableProps {
  rows: TrendPoint[];
  /** The first of the rows that "Ver anteriores" has just added, which takes the focus from it. */
  firstAdded: number;
  onEdit: OnEdit;
}

/** Also the chart's figures, for those who cannot see it. */
function HistoryTable({ rows, firstAdded, onEdit }: HistoryTableProps): ReactNode {
  const today = useToday();
  const hasWaist = rows.some(({ waistCm }) => waistCm);
  return (
    <table className={styles.table}>
      <caption className="visually-hidden">
        Historial: peso y tendencia en kilos, cintura en centímetros
      </caption>
      <thead>
        <tr>
          <th scope="col">Día</th>
          <th scope="col">Peso</th>
          <th scope="col">Tendencia</th>
          {hasWaist && <th scope="col">Cintura</th>}
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map((point, index) => (
          // By position, so that when a row is deleted the next one inherits the focus.
          <tr key={index}>
            <th scope="row">{dayName(point.date, today, 'short')}</th>
            <td>
              <strong>{figure(point.kg)}</strong>
            </td>
            <td>
              {point.outlier ? <span className="muted">No cuenta</span> : figure(point.trendKg)}
            </td>
            {hasWaist && <td>{point.waistCm && figure(point.waistCm)}</td>}
            <td className={styles.edit}>
              <IconButton
                icon={Pencil}
                size="small"
                autoFocus={index === firstAdded}
                label={`Editar el ${dayName(point.date, today)}`}
                onClick={() => onEdit(point)}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function HistoryCard({ onEdit, ...known }: Known & { onEdit: OnEdit }): ReactNode {
  const { points } = known;
  const today = useToday();
  const [count, setCount] = useState(FIRST_ROWS);
  const rows = points.slice(-count).reverse();
  const exportCsv = (): void =>
    download(new Blob([readingsAsCsv(points)], { type: 'text/csv' }), `peso-${today}.csv`);
  return (
    <Card
      title="Historial"
      description={
        points.length > 0
          ? weighIns(points.length)
          : '¿Ya te pesabas? Trae el archivo de tu báscula, de otra aplicación o de tu hoja de cálculo.'
      }
    >
      {points.length > 0 && (
        <HistoryTable rows={rows} firstAdded={count - MORE_ROWS} onEdit={onEdit} />
      )}
      {rows.some(({ outlier }) => outlier) && (
        <p className={styles.note}>
          Un peso muy alejado de tu tendencia no cuenta ni sale en el gráfico. Si los siguientes lo
          confirman, la tendencia irá hacia ellos.
        </p>
      )}
      {points.length > count && (
        <Button variant="ghost" size="small" onClick={() => setCount(count + MORE_ROWS)}>
          Ver anteriores
        </Button>
      )}
      <Row className={styles.files}>
        <ImportButton {...known} />
        {points.length > 0 && (
          <Button variant="secondary" size="small" icon={Download} onClick={exportCsv}>
            Exportar a CSV
          </Button>
        )}
      </Row>
      <UndoImport readings={points} />
    </Card>
  );
}
