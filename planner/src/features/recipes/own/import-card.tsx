import {
  readRecipe,
  readRecipeFile,
  type ReadRecipe,
  type Refused,
} from '@mesura/shared/recipe-import';
import { ClipboardPaste, FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/controls/button.tsx';
import { TextArea } from '../../../ui/controls/text-area.tsx';
import { Card } from '../../../ui/display/card.tsx';
import { Row } from '../../../ui/page/layout.tsx';
import { lexicon } from './larder.ts';

const UNREADABLE: Refused = {
  status: 'refused',
  reason: 'No hemos podido leer el archivo. Comprueba tu conexión y vuelve a elegirlo.',
};

export function ImportCard({ onRead }: { onRead: (recipe: ReadRecipe) => void }): ReactNode {
  const [text, setText] = useState('');
  const [error, setError] = useState<string>();
  const [opening, setOpening] = useState(false);
  const picker = useRef<HTMLInputElement>(null);
  const take = (read: ReadRecipe | Refused): void =>
    read.status === 'read' ? onRead(read) : setError(read.reason);
  async function open(file: File): Promise<void> {
    setOpening(true);
    take(await readRecipeFile(file, lexicon).catch(() => UNREADABLE));
    setOpening(false);
  }
  return (
    <Card
      title="¿Ya la tienes escrita?"
      description="Pégala tal cual. Antes de guardarla verás cómo la hemos entendido."
      icon={ClipboardPaste}
    >
      <TextArea
        label="Texto de la receta"
        hideLabel
        placeholder={
          'Lentejas de la abuela\nPara 4 personas\n400 g de lentejas pardinas\n2 dientes de ajo…'
        }
        value={text}
        error={error}
        onChange={({ target }) => setText(target.value)}
      />
      <Row>
        <Button onClick={() => take(readRecipe(text, lexicon))}>Leer la receta</Button>
        <Button
          variant="ghost"
          icon={FileUp}
          busy={opening}
          onClick={() => picker.current?.click()}
        >
          Abrir una página guardada
        </Button>
      </Row>
      <input
        ref={picker}
        type="file"
        hidden
        accept=".html,.htm,.json,.jsonld,.txt,.md"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) void open(file);
          target.value = '';
        }}
      />
    </Card>
  );
}
