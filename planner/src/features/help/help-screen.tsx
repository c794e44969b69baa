import type { ServedKnowledge } from '@mesura/shared/answers';
import { useEffect, useState, type ReactNode } from 'react';
import { useSession } from '../../stores/session.ts';
import { Skeleton } from '../../ui/feedback/loading.tsx';
import { Notice } from '../../ui/feedback/notice.tsx';
import { Page } from '../../ui/page/page.tsx';
import { Ask } from './ask.tsx';
import { loadHelp } from './knowledge.ts';
import { QuestionList } from './question-list.tsx';
import { SupportForm } from './support-form.tsx';

export function HelpScreen(): ReactNode {
  const session = useSession();
  const [loaded, setLoaded] = useState<{ help: ServedKnowledge | undefined }>();
  useEffect(() => {
    const load = (): void => void loadHelp().then((help) => setLoaded({ help }));
    load();
    addEventListener('online', load);
    return () => removeEventListener('online', load);
  }, []);
  const help = loaded?.help;
  return (
    <Page title="Ayuda" narrow>
      {!loaded && <Skeleton height="9rem" />}
      {loaded && !help && <Notice>Las respuestas aparecerán cuando haya conexión.</Notice>}
      {help && (
        <>
          <Ask help={help} />
          <QuestionList
            title="La aplicación y tu cuenta"
            questions={help.questions.filter(({ service }) => service)}
          />
          <QuestionList
            title="Tu plan y tu alimentación"
            questions={help.questions.filter(({ service }) => !service)}
          />
        </>
      )}
      {session.status === 'signed-in' ? (
        <SupportForm email={session.account.email} />
      ) : (
        <a href="/contacto">Escribir a soporte</a>
      )}
    </Page>
  );
}
