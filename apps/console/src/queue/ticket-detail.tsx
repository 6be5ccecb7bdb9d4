import { money, type TicketView } from '@redress/api';
import { SHOP_CAUSES } from '@redress/contracts/browser';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'wouter';
import { remember } from '../api/cache';
import { call } from '../api/client';
import { useAnswer } from '../api/queries';
import { Confirmations } from '../case/confirmations';
import { CustomerName } from '../cases/customer-name';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { Guarded } from '../ui/guarded';
import { Failure, Outcome } from '../ui/notice';
import { Card, Facts } from '../ui/page';
import { Loaded } from '../ui/states';
import { TextField } from '../ui/text-field';
import { CAUSES, DENIALS, REASONS, REMEDIES, URGENT, personIn, topicIn } from '../words/labels';
import { counted, moment } from '../words/quantities';
import { Evidence } from './evidence';
import { ConversationCard } from './conversation-card';
import { guessInWords } from './guess';
import { OfferLines } from './offer-lines';
import { StaffOffer } from './staff-offer';

export function TicketDetail({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useAnswer('GET /v1/tickets/{id}', { path: { id } })}>
      {(ticket) => (
        <>
          <Card
            title={`Ticket: ${CAUSES[ticket.cause]}`}
            aside={<Link href={path`/cases/${ticket.caseId}`}>Open the case</Link>}
          >
            <Summary ticket={ticket} />
            <Closing ticket={ticket} />
          </Card>
          {!ticket.incident && <Confirmations caseId={ticket.caseId} />}
          {!ticket.incident && (
            <div className="whole-case">
              <ConversationCard caseId={ticket.caseId} />
            </div>
          )}
          {ticket.kind === 'handoff' && !ticket.closed && <StaffOffer ticket={ticket} />}
          {ticket.evidence && <Evidence {...ticket.evidence} />}
        </>
      )}
    </Loaded>
  );
}

function Summary({ ticket }: { ticket: TicketView }): ReactNode {
  const { denial, offer, refund, draft, tradeoff, incident, deliveries, topic, priority, reading, note } =
    ticket;
  const reason = denial?.reason ?? offer?.reason;
  const isFromShop = SHOP_CAUSES.some((cause) => cause === ticket.cause);
  const guess = reading && guessInWords(reading, ticket.evidence?.orders);
  return (
    <>
      <p className="question">
        {priority === 'urgent' && <Badge status={URGENT} />} {ticket.question}
      </p>
      <Facts
        of={{
          Customer: !incident && <CustomerName id={ticket.customerId} />,
          Topic: topicIn(topic),
          Affected:
            incident && `${incident.overflowed ? 'Over ' : ''}${counted(incident.customers, 'customer')}`,
          Order: denial?.orderId ?? refund?.orderId ?? offer?.orderId,
          Refund: refund && `${money(refund)} on ${refund.paymentId}`,
          Rule: reason && REASONS[reason],
          Remedy: offer?.remedy && REMEDIES[offer.remedy],
          Ruling: denial && DENIALS[denial.code],
          'Late orders': deliveries?.map(({ orderId }) => orderId).join(', '),
          Due: moment(ticket.dueAt),
        }}
      />
      <Said caption={isFromShop ? "The shop's note" : "The model's note"} text={note} />
      <Said caption="The playbook's guess, which may be wrong" text={guess} />
      <Said
        caption={draft ? 'The draft, which was not sent' : 'What the agent weighed'}
        text={draft ?? tradeoff}
      />
      {offer && <OfferLines offer={offer} />}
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

function Said({ caption, text }: { caption: string; text?: string }): ReactNode {
  if (!text) return null;
  return (
    <figure className="said">
      <figcaption>{caption}</figcaption>
      <blockquote dir="auto">{text}</blockquote>
    </figure>
  );
}

function Closing({ ticket: { id, closed } }: { ticket: TicketView }): ReactNode {
  const [note, setNote] = useState('');
  const closing = useMutation({
    mutationFn: () =>
      call('POST /v1/tickets/{id}/close', { path: { id }, body: { note: note.trim() || undefined } }),
    onSuccess: (ticket) => remember('GET /v1/tickets/{id}', { path: { id } }, ticket),
  });
  if (closed) {
    return (
      <Outcome justNow={!closing.isIdle}>
        This ticket was closed by {personIn(closed.by)}.{closed.note && ` Note: ${closed.note}`}
      </Outcome>
    );
  }
  return (
    <Guarded duty="work">
      <Form className="inline-form" onSubmit={() => closing.mutate()}>
        <TextField label="Closing note, for staff only (optional)" value={note} onChange={setNote} />
        <Button type="submit" busy={closing.isPending}>
          Close ticket
        </Button>
      </Form>
      <Failure of={closing} />
    </Guarded>
  );
}
