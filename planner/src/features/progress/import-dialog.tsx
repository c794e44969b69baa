import { importDoubt, newReadings, type TrendPoint } from '@mesura/shared/progress';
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

function summary(found: number, fresh: number): string {
  if (found === 0) return 'Así no encontramos ningún pesaje válido. Mira las filas omitidas.';
  if (fresh === 0) return 'No hay nada nuevo: todos esos días ya están en tu historial.';
  const kept = found - fresh;
  return `Añadiremos ${weighIns(fresh)}.${kept > 0 ? ` No tocamos los días que ya tenías (${weighIns(kept)}).` : ''}`;
}

export function ImportDialog({ file, points, currentKg, onClose }: ImportDialogProps): ReactNode {
  const { outcome, reading, choices, choose } = useWeightFile(file, currentKg);
  const read = outcome?.status === 'read' ? outcome : undefined;
  const fresh = newReadings(read?.readings ?? [], points);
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
      <p className={styles.small} role="status">
        {!outcome && (
          <>
            <Spinner /> Leyendo el archivo…
          </>
        )}
        {read && summary(read.readings.length, fresh.length)}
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
