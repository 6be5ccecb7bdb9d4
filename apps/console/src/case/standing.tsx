import { money, type CaseView, type RemedyOfferView } from '@redress/api';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { OfferLines } from '../queue/offer-lines';
import { path } from '../shell/path';
import { Badge } from '../ui/badge';
import { Card } from '../ui/page';
import { CAUSES, REASONS, REMEDIES } from '../words/labels';
import { asOffer } from '../words/offers';
import { moment } from '../words/quantities';
import { OFFER_STATUSES, statusOfRefund } from '../words/statuses';

export function Standing({ view: { offers = [], refunds, tickets } }: { view: CaseView }): ReactNode {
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
