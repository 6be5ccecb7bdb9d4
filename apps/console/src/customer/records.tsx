import { money } from '@redress/api';
import type { Charge, Contact, Order, Shipment } from '@redress/contracts';
import { lastTracked } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { Badge } from '../ui/badge';
import { inWords } from '../words/labels';
import { unitsIn } from '../words/offers';
import { moment } from '../words/quantities';
import { statusOfRefund } from '../words/statuses';

export function OrderRecord({ order }: { order: Order }): ReactNode {
  return (
    <li>
      <div className="spread">
        <h3>
          Order {order.id} <Badge status={[inWords(order.status), 'plain']} />
        </h3>
        <span className="amount">{money({ amount: order.total, currency: order.currency })}</span>
      </div>
      <p className="hint">Placed {moment(order.placedAt)}</p>
      <p>{unitsIn(order.items)}</p>
      {order.shipments.map((shipment) => (
        <Parcel key={shipment.id} shipment={shipment} />
      ))}
    </li>
  );
}

function Parcel({ shipment }: { shipment: Shipment }): ReactNode {
  const { kind, carrier, trackingNumber, promisedBy } = shipment;
  const last = lastTracked(shipment);
  return (
    <p>
      {kind === 'original' ? 'Parcel' : 'Replacement'}
      {trackingNumber && ` ${trackingNumber}`}
      {carrier && ` by ${carrier}`}:{' '}
      <strong className={last?.status === 'lost' ? 'alarming' : undefined}>
        {last ? inWords(last.detail ?? last.status).toLowerCase() : 'no tracking'}
      </strong>
      {last && `, ${moment(last.at)}`}
      {last?.assumed && ' (an estimate)'}
      {promisedBy && ` (promised by ${moment(promisedBy)})`}
    </p>
  );
}

export function ChargeRecord({ charge }: { charge: Charge }): ReactNode {
  return (
    <li>
      <div className="spread">
        <h3>
          Payment {charge.id} {charge.disputed && <Badge status={['Disputed', 'bad']} />}
        </h3>
        <span className="amount">{money(charge)}</span>
      </div>
      <p className="hint">
        Charged {moment(charge.capturedAt)}
        {charge.orderId && ` for order ${charge.orderId}`}
      </p>
      {charge.refunds.map((refund) => (
        <p key={refund.id}>
          Refund of {money(refund)} <Badge status={statusOfRefund(refund)} />
        </p>
      ))}
      {charge.outsideRefunds.map(({ gatewayId, amount }) => (
        <p key={gatewayId}>Refund of {money({ amount, currency: charge.currency })}, made outside Redress</p>
      ))}
    </li>
  );
}

export function ContactRecord({ contact: { at, summary } }: { contact: Contact }): ReactNode {
  return (
    <li>
      <h3>Earlier contact</h3>
      <p className="hint">{moment(at)}</p>
      <p className="verbatim">{summary}</p>
    </li>
  );
}
