import { Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/button.tsx';
import { ImportDialog, type Known } from './import-dialog.tsx';

export function ImportButton(known: Known): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  return (
    <>
      <Button
        variant="secondary"
        size="small"
        icon={Upload}
        onClick={() => picker.current?.click()}
      >
        Importar historial
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.zip,.xml,text/csv,text/comma-separated-values"
        hidden
        onChange={({ target }) => {
          setFile(target.files?.[0]);
          // Otherwise, choosing the same file again would be no change.
          target.value = '';
        }}
      />
      {file && <ImportDialog file={file} {...known} onClose={() => setFile(undefined)} />}
    </>
  );
}
