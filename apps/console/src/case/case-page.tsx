import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useCase, useTimeline } from '../api/case';
import { customerPath } from '../shell/path';
import { Badge } from '../ui/badge';
import { Card, Page } from '../ui/page';
import { Loaded, ShowMore } from '../ui/states';
import { moment } from '../words/quantities';
import { CASE_STATUSES } from '../words/statuses';
import { CaseExceptions } from './case-exceptions';
import { AmongColleagues } from './colleagues';
import { Confirmations } from './confirmations';
import { Diagnosis } from './diagnosis';
import { Notes } from './notes';
import { QueueLink, isWithStaff } from './queue-link';
import { StaffReply } from './staff-reply';
import { Standing } from './standing';
import { Timeline } from './timeline';
import { Totals } from './totals';
import { WholeConversation } from './whole-conversation';

export function CasePage({ id }: { id: string }): ReactNode {
  const theCase = useCase(id);
  const timeline = useTimeline(id);
  const { data } = theCase;
  return (
    <Page
      title={timeline.data?.customerName ?? data?.customerId ?? 'Case'}
      lead={data ? `${data.customerId} · opened ${moment(data.openedAt)} · ${id}` : id}
      aside={
        data && (
          <div className="row">
            <Link href={customerPath(data.customerId)}>The customer's page</Link>
            {isWithStaff(data) && <QueueLink view={data}>Go to the queue</QueueLink>}
            <Badge status={CASE_STATUSES[data.status]} />
          </div>
        )
      }
    >
      <Loaded query={theCase}>
        {(view) => (
          <div className="split">
            <div className="stack whole-case">
              <AmongColleagues caseId={id}>
                <Confirmations caseId={id} />
                <Card title="Conversation">
                  <WholeConversation view={view} />
                  <StaffReply caseId={id} />
                </Card>
                <Standing view={view} />
                <CaseExceptions caseId={id} customerId={view.customerId} />
                <Notes caseId={id} />
              </AmongColleagues>
              <Diagnosis caseId={id} />
            </div>
            <Card
              title="Timeline"
              lead="Every service's events. A bar shows how long after its cause each came."
            >
              <Loaded query={timeline}>
                {(story) => (
                  <>
                    <Totals story={story} />
                    <Timeline entries={story.entries} />
                    <ShowMore of={[timeline]} />
                  </>
                )}
              </Loaded>
            </Card>
          </div>
        )}
      </Loaded>
    </Page>
  );
}
