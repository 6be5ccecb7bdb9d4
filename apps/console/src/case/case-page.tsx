import { money, type CaseTimeline, type CaseView, type RemedyOfferView } from '@redress/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer, useTimeline } from '../api/queries';
import { OfferLines } from '../queue/offer-lines';
import { customerPath, path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Card, Facts, Page } from '../ui/page';
import { Loaded, ShowMore } from '../ui/states';
import { CASE_STATUSES, CAUSES, OFFER_STATUSES, REASONS, REMEDIES, statusOfRefund } from '../words/labels';
import { asOffer } from '../words/offers';
import { duration, figure, moment } from '../words/quantities';
import { CaseExceptions } from './case-exceptions';
import { AmongColleagues } from './colleagues';
import { Confirmations } from './confirmations';
import { Diagnosis } from './diagnosis';
import { Notes } from './notes';
import { QueueLink } from './queue-link';
import { StaffReply } from './staff-reply';
import { Timeline } from './timeline';
import { WholeConversation } from './whole-conversation';

export function CasePage({ id }: { id: string }): ReactNode {
  const theCase = useAnswer('GET /v1/cases/{id}', { path: { id } });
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
            {['awaiting_staff', 'handed_off'].includes(data.status) && (
              <QueueLink view={data}>Go to the queue</QueueLink>
            )}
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

function versionsIn(versions: (number | undefined)[]): string {
  const used = [...new Set(versions)].flatMap((version) => (version ? `v${version}` : []));
  return used.join(', ') || 'None';
}

function directionsIn(entries: CaseTimeline['entries']): string {
  const used = entries.flatMap(({ step }) => step?.direction ?? []);
  const versions = versionsIn(used.map(({ version }) => version));
  return used.some(({ lastKnown }) => lastKnown) ? `${versions} (a pull failed)` : versions;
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
        Direction: directionsIn(entries),
      }}
    />
  );
}

function Standing({ view: { offers = [], refunds, tickets } }: { view: CaseView }): ReactNode {
  if (offers.length + refunds.length + tickets.length === 0) return null;
  return (
    <Card title="Where it stands">
      <ul className="records">
        {offers.map((offer) => (
          <OfferRecord key={offer.id} offer={offer} />
        ))}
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

function OfferRecord({ offer }: { offer: RemedyOfferView }): ReactNode {
  const { remedy, reason, orderId, status, expiresAt, returnNumber, partOf, address } = offer;
  const details = [
    REASONS[reason],
    orderId,
    returnNumber && `Return ${returnNumber}`,
    partOf && 'The share of a part that came back',
    status === 'open' && `Offered until ${moment(expiresAt)}`,
  ];
  return (
    <li>
      <div className="spread">
        <h3>Offer: {REMEDIES[remedy]}</h3>
        <Badge status={OFFER_STATUSES[status]} />
      </div>
      <p className="hint">{details.filter(Boolean).join(' · ')}</p>
      <OfferLines offer={asOffer(offer)} address={address} />
    </li>
  );
}
