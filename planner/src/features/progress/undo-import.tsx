import type { Reading } from '@mesura/shared/contracts';
import { Undo2 } from 'lucide-react';
import { type ReactNode } from 'react';
import { saveReadings, removeReadings } from '../../stores/weights.ts';
import { Button } from '../../ui/controls/button.tsx';
import { toast } from '../../ui/feedback/toast.ts';
import { useUndoable } from './use-undoable.ts';
import { weighIns } from './wording.ts';

const RESTORE_MS = 12_000;

export function UndoImport({ readings }: { readings: readonly Reading[] }): ReactNode {
  const imported = useUndoable(readings);
  if (imported.length === 0) return null;

  function undo(): void {
    if (!removeReadings(imported)) return;
    const action = { label: 'Recuperar', onClick: () => void saveReadings(imported) };
    toast.success(`Hemos quitado ${weighIns(imported.length)}`, { action, duration: RESTORE_MS });
  }

  return (
    <Button variant="ghost" size="small" icon={Undo2} onClick={undo}>
      Deshacer la importación de {weighIns(imported.length)}
    </Button>
  );
}
