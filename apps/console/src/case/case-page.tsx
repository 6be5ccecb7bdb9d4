import type { CaseTimeline } from '@redress/contracts';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { path } from '../api/client';
import { useAnswer, useTimeline } from '../api/queries';
import type { CaseView } from '../api/views';
import { OfferLines } from '../queue/offer-lines';
import { Badge } from '../ui/badge';
import { Card, Facts, Page } from '../ui/page';
import { Loaded, ShowMore } from '../ui/states';
import { CASE_STATUSES, CAUSES, statusOfRefund } from '../words/labels';
import { money } from '../words/money';
import { duration, figure, moment } from '../words/quantities';
import { Confirmations } from './confirmations';
import { Diagnosis } from './diagnosis';
import { StaffReply } from './staff-reply';
import { Timeline } from './timeline';
import { WholeConversation } from './whole-conversation';

export function CasePage({ id }: { id: string }): ReactNode {
  const theCase = useAnswer<CaseView>(path`/v1/cases/${id}`);
  const timeline = useTimeline(id);
  const { data } = theCase;
  return (
    <Page
      title={timeline.data?.customerName ?? data?.customerId ?? 'Case'}
      lead={data ? `${data.customerId} · opened ${moment(data.openedAt)} · ${id}` : id}
      aside={
        data && (
          <div className="row">
            {data.status === 'awaiting_staff' && <Link href="/queue">Go to the queue</Link>}
            <Badge status={CASE_STATUSES[data.status]} />
          </div>
        )
      }
    >
      <Loaded query={theCase}>
        {(view) => (
          <div className="split">
            <div className="stack whole-case">
              <Confirmations caseId={id} />
              <Card title="Conversation">
                <WholeConversation view={view} />
                <StaffReply caseId={id} />
              </Card>
              <Standing view={view} />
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

function versionsIn(versions: (number | undefined)[]): string {
  const used = [...new Set(versions)].flatMap((version) => (version ? `v${version}` : []));
  return used.join(', ') || 'None';
}

function Totals({ story: { entries, totals } }: { story: CaseTimeline }): ReactNode {
  return (
    <Facts
      of={{
        Took: duration(totals.spanMs),
        'Tool calls': figure(totals.toolCalls),
        'Model calls': figure(totals.modelCalls),
        Tokens: totals.modelCalls > 0 && figure(totals.inputTokens + totals.outputTokens),
        Rulebook: versionsIn(entries.map(({ rulebookVersion }) => rulebookVersion)),
        Direction: versionsIn(entries.map(({ step }) => step?.direction?.version)),
      }}
    />
  );
}

function Standing({ view: { offer, refunds, tickets } }: { view: CaseView }): ReactNode {
  if (!offer && refunds.length + tickets.length === 0) return null;
  return (
    <Card title="Where it stands">
      <ul className="records">
        {offer && (
          <li>
            <h3>{offer.status === 'open' ? `Offered until ${moment(offer.expiresAt)}` : 'Approved offer'}</h3>
            <OfferLines offer={offer} />
          </li>
        )}
        {refunds.map((refund) => (
          <li key={refund.id}>
            <div className="spread">
              <h3>Refund of {money(refund)}</h3>
              <Badge status={statusOfRefund(refund)} />
            </div>
            <p className="hint">{[refund.orderId, refund.gatewayId].filter(Boolean).join(' · ')}</p>
          </li>
        ))}
        {tickets.map(({ id, cause, status }) => (
          <li key={id}>
            <div className="spread">
              <Link href={path`/queue/tickets/${id}`}>Ticket: {CAUSES[cause]}</Link>
              <Badge status={status === 'open' ? ['Open', 'warn'] : ['Closed', 'plain']} />
            </div>
          </li>
        ))}
      </ul>
    </Card>
  );
}
