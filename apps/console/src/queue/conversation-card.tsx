import type { ReactNode } from 'react';
import { useCase } from '../api/case';
import { Notes } from '../case/notes';
import { StaffReply } from '../case/staff-reply';
import { WholeConversation } from '../case/whole-conversation';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';

export function ConversationCard({ caseId }: { caseId: string }): ReactNode {
  return (
    <>
      <Card title="Conversation">
        <Loaded query={useCase(caseId)}>{(view) => <WholeConversation view={view} />}</Loaded>
        <StaffReply caseId={caseId} />
      </Card>
      <Notes caseId={caseId} />
    </>
  );
}
