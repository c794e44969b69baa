import type { Knowledge } from '@mesura/shared/answers';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/controls/button.tsx';
import { Card } from '../../ui/display/card.tsx';
import styles from './help.module.css';

const SHOWN_FIRST = 5;

export function QuestionList(props: { title: string } & Pick<Knowledge, 'questions'>): ReactNode {
  const { title, questions } = props;
  const [isWhole, setWhole] = useState(false);
  return (
    <Card title={title}>
      <div>
        {questions.slice(0, isWhole ? undefined : SHOWN_FIRST).map(({ question, answer }) => (
          <details key={question} className={styles.question}>
            <summary>{question}</summary>
            <p>{answer}</p>
          </details>
        ))}
      </div>
      <Button variant="ghost" size="small" onClick={() => setWhole(!isWhole)}>
        {isWhole ? 'Ver menos' : `Ver las ${questions.length}`}
      </Button>
    </Card>
  );
}
