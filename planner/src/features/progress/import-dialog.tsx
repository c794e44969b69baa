import {
  disputedReadings,
  importDoubt,
  newReadings,
  type TrendPoint,
} from '@mesura/shared/progress';
import { formatNumber } from '@mesura/shared/text';
import { useMemo, type ReactNode } from 'react';
import { saveReadings } from '../../stores/weights.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/feedback/dialog.tsx';
import { Row } from '../../ui/page/layout.tsx';
import { Spinner } from '../../ui/feedback/loading.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { toast } from '../../ui/feedback/toast.ts';
import { ImportPreview } from './import-preview.tsx';
import styles from './progress.module.css';
import { useUndoable } from './use-undoable.ts';
import { useWeightFile } from './use-weight-file.ts';
import { kilos, weighIns } from './wording.ts';

/** What a file is judged against. */
export interface Known {
  points: TrendPoint[];
  currentKg: number;
}

interface ImportDialogProps extends Known {
  file: File;
  onClose: () => void;
}

function dispute(days: number, canUndo: boolean): string {
  const count = days === 1 ? 'Un día ya tiene' : `${formatNumber(days)} días ya tienen`;
  const way = canUndo
    ? 'Si importaste los pesos que no eran, deshaz esa importación al final de «Historial» y vuelve a elegir este archivo.'
    : 'Si el archivo tiene razón, corrige el peso en «Historial».';
  return `${count} otro peso en tu historial, e importar no lo cambia. ${way}`;
}

function summary(found: number, fresh: number, disputed: number): string {
  if (found === 0) return 'Así no encontramos ningún pesaje válido. Mira las filas omitidas.';
  if (fresh === 0 && disputed > 0) return 'No añadiremos ningún pesaje.';
  if (fresh === 0) return 'No hay nada nuevo: todos esos días ya están en tu historial.';
  const kept = found - fresh;
  return `Añadiremos ${weighIns(fresh)}.${kept > 0 ? ` No tocamos los días que ya tenías (${weighIns(kept)}).` : ''}`;
}

export function ImportDialog({ file, points, currentKg, onClose }: ImportDialogProps): ReactNode {
  const { outcome, reading, choices, choose } = useWeightFile(file, currentKg);
  const read = outcome?.status === 'read' ? outcome : undefined;
  const fresh = newReadings(read?.readings ?? [], points);
  const disputed = disputedReadings(read?.readings ?? [], points);
  const canUndo = useUndoable(disputed).length > 0;
  const inDoubt = read?.settings.some(({ doubt }) => doubt);
  const far = useMemo(
    () => read && importDoubt(newReadings(read.readings, points), points, currentKg),
    [read, points, currentKg],
  );

  function save(): void {
    const importedAtMs = Date.now();
    if (!saveReadings(fresh.map((one) => ({ ...one, importedAtMs })))) return;
    toast.success(`Hemos añadido ${weighIns(fresh.length)}`);
    onClose();
  }

  return (
    <Dialog title="Importar tu historial" description={file.name} onClose={onClose}>
      {outcome?.status === 'refused' && <Notice tone="danger">{outcome.reason}</Notice>}
      {inDoubt && <Notice tone="warning">Antes de importar, revisa lo que hemos supuesto.</Notice>}
      {read && <ImportPreview file={read} choices={choices} onChoose={choose} />}
      {far && (
        <Notice tone="warning" title="¿Seguro que son tus pesos?">
          Los del archivo terminan en unos {kilos(far.fileKg)}, y esperábamos algo cerca de{' '}
          {kilos(far.expectedKg)}. Pueden ser de otra persona o estar en otra unidad.
        </Notice>
      )}
      {disputed.length > 0 && <Notice tone="warning">{dispute(disputed.length, canUndo)}</Notice>}
      <p className={styles.small} role="status">
        {!outcome && (
          <>
            <Spinner /> Leyendo el archivo…
          </>
        )}
        {read && summary(read.readings.length, fresh.length, disputed.length)}
      </p>
      <Row justify="end">
        <Button variant="secondary" onClick={onClose}>
          {fresh.length > 0 || !outcome ? 'Cancelar' : 'Entendido'}
        </Button>
        {fresh.length > 0 && (
          <Button busy={reading} onClick={save}>
            {inDoubt || far ? 'Es correcto, importar' : 'Importar'}
          </Button>
        )}
      </Row>
    </Dialog>
  );
}
