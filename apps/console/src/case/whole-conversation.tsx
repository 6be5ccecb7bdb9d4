import type { ReactNode } from 'react';
import { path } from '../api/client';
import { useListing } from '../api/queries';
import type { CaseView } from '../api/views';
import { Failure } from '../ui/notice';
import { ShowMore } from '../ui/states';
import { Conversation } from './conversation';

/** A long case comes with its newest messages only, and the earlier ones are read a page at a time. */
export function WholeConversation({ view }: { view: CaseView }): ReactNode {
  return view.earlierMessages ? <LongConversation view={view} /> : <Conversation messages={view.messages} />;
}

function LongConversation({ view: { id, messages } }: { view: CaseView }): ReactNode {
  const earlier = useListing<CaseView['messages'][number]>(path`/v1/cases/${id}/messages`, {
    cursor: messages[0]?.id,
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
