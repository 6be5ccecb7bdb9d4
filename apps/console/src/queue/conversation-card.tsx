import type { ReactNode } from 'react';
import { useAnswer } from '../api/queries';
import { Notes } from '../case/notes';
import { StaffReply } from '../case/staff-reply';
import { WholeConversation } from '../case/whole-conversation';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';

export function ConversationCard({ caseId }: { caseId: string }): ReactNode {
  return (
    <>
      <Card title="Conversation">
        <Loaded query={useAnswer('GET /v1/cases/{id}', { path: { id: caseId } })}>
          {(view) => <WholeConversation view={view} />}
        </Loaded>
        <StaffReply caseId={caseId} />
      </Card>
      <Notes caseId={caseId} />
    </>
  );
}
