import { CHAT_QUESTION_MAX_LENGTH } from '@mesura/shared/contracts';
import { Fragment, type ReactElement, type SubmitEvent, useEffect, useRef, useState } from 'react';
import { type ChatCopy, loadAnswerer, type Reply, replyTo } from './reply.ts';

interface Turn {
  asked: string;
  reply?: Reply;
}

interface Props {
  copy: ChatCopy;
  onHandOver: (question: string) => void;
}

export function Conversation({ copy, onHandOver }: Props): ReactElement {
  const [turns, setTurns] = useState<Turn[]>([]);
  const log = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    log.current?.scrollTo(0, log.current.scrollHeight);
  }, [turns]);

  async function ask(asked: string): Promise<void> {
    const turn = { asked };
    setTurns((all) => [...all, turn]);
    const reply = await replyTo(asked, copy);
    setTurns((all) => all.map((other) => (other === turn ? { asked, reply } : other)));
  }

  function submit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    const asked = field.current?.value.trim();
    event.currentTarget.reset();
    if (asked) void ask(asked);
  }

  const suggest = (question: string): ReactElement => (
    <button type="button" className="suggestion" key={question} onClick={() => void ask(question)}>
      {question}
    </button>
  );

  return (
    <>
      <div className="log" role="log" aria-label={copy.badge} tabIndex={0} ref={log}>
        <p className="said">{copy.prompt}</p>
        {copy.starters.map(suggest)}
        {turns.map(({ asked, reply }, index) => (
          <Fragment key={index}>
            <p className="asked">{asked}</p>
            <p className="said">
              {reply?.title && <b>{reply.title}</b>}
              {reply?.text ?? copy.searching}
            </p>
            {reply?.smallPrint && <small>{reply.smallPrint}</small>}
            {Boolean(reply?.related?.length) && <small>{copy.related}</small>}
            {reply?.related?.map(suggest)}
            {reply?.offersSupport && (
              <button type="button" className="button" onClick={() => onHandOver(asked)}>
                {copy.handOver}
              </button>
            )}
          </Fragment>
        ))}
      </div>
      <form className="ask" onSubmit={submit}>
        <input
          ref={field}
          aria-label={copy.field}
          placeholder={copy.field}
          maxLength={CHAT_QUESTION_MAX_LENGTH}
          autoComplete="off"
          onFocus={() => void loadAnswerer()}
          data-first
        />
        <button className="button">{copy.send}</button>
      </form>
    </>
  );
}
