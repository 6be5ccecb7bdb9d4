import type { CaseView } from '@redress/api';
import type { ReactNode } from 'react';
import { usePagedQuery } from '../api/queries';
import { Failure } from '../ui/notice';
import { ShowMore } from '../ui/states';
import { Attachments } from './attachments';
import { Conversation } from './conversation';

/** A long case comes with its newest messages only, and the earlier ones are read a page at a time. */
export function WholeConversation({ view }: { view: CaseView }): ReactNode {
  return (
    <>
      {view.earlierMessages ? <LongConversation view={view} /> : <Conversation messages={view.messages} />}
      <Attachments view={view} />
    </>
  );
}

function LongConversation({ view: { id, messages } }: { view: CaseView }): ReactNode {
  const earlier = usePagedQuery('GET /v1/cases/{id}/messages', {
    path: { id },
    query: { cursor: messages[0]?.id },
  });
  return (
    <>
      <Failure of={earlier} />
      {earlier.hasNextPage && <p className="hint">Earlier messages are not shown.</p>}
      <ShowMore of={[earlier]} />
      <Conversation messages={[...(earlier.data ?? []).toReversed(), ...messages]} />
    </>
  );
}
