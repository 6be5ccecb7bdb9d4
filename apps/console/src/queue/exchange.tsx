import type { ReactNode } from 'react';
import { path } from '../api/client';
import { useAnswer } from '../api/queries';
import type { CaseView } from '../api/views';
import { StaffReply } from '../case/staff-reply';
import { WholeConversation } from '../case/whole-conversation';
import { Card } from '../ui/page';
import { Loaded } from '../ui/states';

export function Exchange({ caseId }: { caseId: string }): ReactNode {
  return (
    <Card title="Conversation">
      <Loaded query={useAnswer<CaseView>(path`/v1/cases/${caseId}`)}>
        {(view) => <WholeConversation view={view} />}
      </Loaded>
      <StaffReply caseId={caseId} />
    </Card>
  );
}
