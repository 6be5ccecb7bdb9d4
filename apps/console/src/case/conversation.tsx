import type { CaseView } from '@redress/api';
import type { Author } from '@redress/contracts';
import { useEffect, useRef, type ReactNode } from 'react';
import { Ago } from '../ui/time';

const AUTHORS: Record<Author, string> = { customer: 'Customer', agent: 'Redress', staff: 'Staff' };

export function Conversation({ messages }: { messages: CaseView['messages'] }): ReactNode {
  const log = useRef<HTMLDivElement>(null);
  const newest = messages.at(-1)?.id;
  useEffect(() => {
    log.current?.scrollTo({ top: log.current.scrollHeight });
  }, [newest]);
  return (
    <div className="conversation" role="log" aria-label="Messages" tabIndex={0} ref={log}>
      {messages.map(({ id, from, text, at, automatic, unverified }) => (
        <div
          key={id}
          className={`message ${from}${from === 'customer' ? '' : ' ours'}${automatic ? ' automatic' : ''}`}
        >
          <p className="verbatim" dir="auto">
            {text}
          </p>
          <span className="hint">
            {automatic ? 'Automatic reply, not acted on' : AUTHORS[from]}
            {unverified && ', by mail and not verified'} · <Ago at={at} />
          </span>
        </div>
      ))}
    </div>
  );
}
