import type { Answer, ServedKnowledge } from '@mesura/shared/answers';
import { CHAT_QUESTION_MAX_LENGTH } from '@mesura/shared/contracts';
import { MessageCircleQuestion } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/button.tsx';
import { TextField } from '../../ui/controls/text-field.tsx';
import { Card } from '../../ui/display/card.tsx';
import styles from './help.module.css';
import { loadAnswerer } from './knowledge.ts';

const UNKNOWN =
  'No tenemos una respuesta preparada para eso. Mira las preguntas de abajo o escríbenos.';

interface ReplyProps {
  answer: Answer;
  help: ServedKnowledge;
  onAsk: (question: string) => void;
}

function Reply({ answer, help, onAsk }: ReplyProps): ReactNode {
  if (answer.kind === 'found') {
    return (
      <>
        <strong>{answer.question}</strong>
        <p>{answer.answer}</p>
        {answer.needsCaution && <small className="muted">{help.caution}</small>}
      </>
    );
  }
  const isUnknown = answer.kind === 'unknown';
  return (
    <>
      <p>{isUnknown ? UNKNOWN : answer.answer}</p>
      {isUnknown && <small className="muted">{help.caution}</small>}
      {!isUnknown && !answer.sure && <small className="muted">{help.misread}</small>}
      {answer.related.map((question) => (
        <Button key={question} variant="secondary" size="small" onClick={() => onAsk(question)}>
          {question}
        </Button>
      ))}
    </>
  );
}

export function Ask({ help }: { help: ServedKnowledge }): ReactNode {
  const [asked, setAsked] = useState('');
  const [reply, setReply] = useState<Answer | 'searching' | 'offline'>();

  function ask(question: string): void {
    setReply('searching');
    void loadAnswerer().then((answerer) => setReply(answerer?.(question) ?? 'offline'));
  }

  return (
    <Card
      title="Pregunta lo que quieras"
      icon={MessageCircleQuestion}
      description="Respuestas automáticas sobre el plan y sobre nutrición. No son consejo médico."
    >
      <form
        className={styles.ask}
        onSubmit={(event) => {
          event.preventDefault();
          if (asked.trim() === '') setReply(undefined);
          else ask(asked);
        }}
      >
        <TextField
          label="Tu pregunta"
          hideLabel
          placeholder="¿Cuánta proteína necesito?"
          autoComplete="off"
          maxLength={CHAT_QUESTION_MAX_LENGTH}
          value={asked}
          onFocus={() => void loadAnswerer()}
          onChange={({ target }) => setAsked(target.value)}
        />
        <Button type="submit">Preguntar</Button>
      </form>
      <div role="status" className={styles.reply}>
        {reply === 'searching' && <p>Buscando…</p>}
        {reply === 'offline' && <p>{help.offline}</p>}
        {typeof reply === 'object' && <Reply answer={reply} help={help} onAsk={ask} />}
      </div>
    </Card>
  );
}
