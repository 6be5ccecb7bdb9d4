import { money, type TicketView } from '@redress/api';
import { SHOP_CAUSES } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useAnswer } from '../api/queries';
import { CaseExceptions } from '../case/case-exceptions';
import { AmongColleagues } from '../case/colleagues';
import { Confirmations } from '../case/confirmations';
import { CustomerLink, CustomerName } from '../cases/customer-name';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Card, Facts } from '../ui/page';
import { Said } from '../ui/said';
import { Loaded } from '../ui/states';
import { CAUSES, DENIALS, REASONS, REMEDIES, topicIn } from '../words/labels';
import { counted, moment } from '../words/quantities';
import { QUOTE_STATUSES, URGENT } from '../words/statuses';
import { Assignment } from './assignment';
import { Closing } from './closing';
import { Evidence } from './evidence';
import { ConversationCard } from './conversation-card';
import { guessInWords } from './guess';
import { OfferLines } from './offer-lines';
import { StaffOffer } from './staff-offer';

export function TicketDetail({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useAnswer('GET /v1/tickets/{id}', { path: { id } })}>
      {(ticket) =>
        ticket.incident ? (
          <Heading ticket={ticket} />
        ) : (
          <AmongColleagues caseId={ticket.caseId}>
            <Heading ticket={ticket} />
            <CaseExceptions caseId={ticket.caseId} customerId={ticket.customerId} />
            <Confirmations caseId={ticket.caseId} />
            <div className="stack whole-case">
              <ConversationCard caseId={ticket.caseId} />
            </div>
            {ticket.kind === 'handoff' && !ticket.closed && <StaffOffer ticket={ticket} />}
            {ticket.evidence && <Evidence {...ticket.evidence} />}
          </AmongColleagues>
        )
      }
    </Loaded>
  );
}

function Heading({ ticket }: { ticket: TicketView }): ReactNode {
  return (
    <Card
      title={`Ticket: ${CAUSES[ticket.cause]}`}
      aside={<Link href={path`/cases/${ticket.caseId}`}>Open the case</Link>}
    >
      <Summary ticket={ticket} />
      {!ticket.closed && <Assignment ticket={ticket} />}
      <Closing ticket={ticket} />
    </Card>
  );
}

function Summary({ ticket }: { ticket: TicketView }): ReactNode {
  const { denial, offer, refund, draft, tradeoff, incident, deliveries, topic, priority, reading, note } =
    ticket;
  const reason = denial?.reason ?? offer?.reason;
  const isFromShop = SHOP_CAUSES.some((cause) => cause === ticket.cause);
  const guess = reading && guessInWords(reading, ticket.evidence?.orders);
  const thinking = draft ?? tradeoff;
  return (
    <>
      <p className="question">
        {priority === 'urgent' && <Badge status={URGENT} />} {ticket.question}
      </p>
      <Facts
        of={{
          Customer: !incident && <CustomerLink id={ticket.customerId} />,
          Topic: topicIn(topic),
          Affected:
            incident && `${incident.overflowed ? 'Over ' : ''}${counted(incident.customers, 'customer')}`,
          Order: denial?.orderId ?? refund?.orderId ?? offer?.orderId,
          Refund: refund && `${money(refund)} on ${refund.paymentId}`,
          Rule: reason && REASONS[reason],
          Remedy: offer?.remedy && REMEDIES[offer.remedy],
          Offer: ticket.offerStatus && <Badge status={QUOTE_STATUSES[ticket.offerStatus]} />,
          Ruling: denial && DENIALS[denial.code],
          'Late orders': deliveries?.map(({ orderId }) => orderId).join(', '),
          Due: moment(ticket.dueAt),
        }}
      />
      {note && <Said caption={isFromShop ? "The shop's note" : "The model's note"} text={note} />}
      {guess && <Said caption="The playbook's guess, which may be wrong" text={guess} />}
      {thinking && (
        <Said caption={draft ? 'The draft, which was not sent' : 'What the agent weighed'} text={thinking} />
      )}
      {offer && <OfferLines offer={offer} />}
      {ticket.offerStatus === 'set_aside' && (
        <p className="hint">
          The customer was told that this offer is closed. You can make it again below. Any manager's grant
          closed with it.
        </p>
      )}
      {incident && (
        <ul className="row" aria-label="Affected cases">
          {incident.cases.map(({ caseId, customerId }, i) => (
            <li key={i}>
              <Link href={path`/cases/${caseId}`}>
                <CustomerName id={customerId} />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
