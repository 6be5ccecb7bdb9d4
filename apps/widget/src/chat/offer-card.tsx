import { money, type ConsentAnswer, type RemedyOfferView } from '@redress/api';
import type { VNode } from 'preact';

const REMEDIES: Record<RemedyOfferView['remedy'], string> = {
  refund: 'refund',
  cancellation: 'cancellation',
  exchange: 'exchange',
  reshipment: 'replacement',
  store_credit: 'store credit',
  order_edit: 'change to your order',
  address_change: 'change of address',
};

type Line = [label: string, amount: number];

function linesOf({ items, sends = [], shipping, deducted = 0 }: RemedyOfferView): Line[] {
  const extras: Line[] = [
    ['Shipping', shipping],
    ['Already refunded', -deducted],
  ];
  return [
    ...items.map(({ quantity, name, amount }): Line => [`${quantity} × ${name}`, amount]),
    ...extras.filter(([, amount]) => amount !== 0),
    ...sends.map(({ quantity, name, amount }): Line => [`You get ${quantity} × ${name}`, -amount]),
  ];
}

function bottomLineOf({ amount, credit, balanceDue }: RemedyOfferView): Line {
  if (credit !== undefined) return ['Store credit', credit];
  if (balanceDue) return ['You pay the shop', balanceDue];
  return [amount > 0 ? 'Back to your payment method' : 'Nothing to pay or get back', amount];
}

function Terms({ offer }: { offer: RemedyOfferView }): VNode {
  const { remedy, orderId, currency, returnRequired, address } = offer;
  const row = ([label, amount]: Line): VNode => (
    <tr>
      <th scope="row">
        <bdi>{label}</bdi>
      </th>
      <td>{money({ amount, currency })}</td>
    </tr>
  );
  return (
    <>
      {orderId !== undefined && (
        <p class="note">
          Order <bdi>{orderId}</bdi>
        </p>
      )}
      {remedy !== 'address_change' && (
        <table>
          <tbody>{linesOf(offer).map(row)}</tbody>
          <tfoot>{row(bottomLineOf(offer))}</tfoot>
        </table>
      )}
      {returnRequired && <p>You send the goods back first.</p>}
      {address && (
        <p>
          Address:{' '}
          <bdi>
            {[address.line1, address.line2, address.city, address.region, address.postalCode, address.country]
              .filter(Boolean)
              .join(', ')}
          </bdi>
        </p>
      )}
    </>
  );
}

export function OpenOffer({
  offer,
  onAnswer,
}: {
  offer: RemedyOfferView;
  onAnswer: (decision: ConsentAnswer['decision']) => void;
}): VNode {
  const { remedy, expiresAt } = offer;
  const until = new Date(expiresAt).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <div class="offer" role="group" aria-label="The offer">
      <strong>Our offer: {REMEDIES[remedy]}</strong>
      <Terms offer={offer} />
      <p class="note">Open until {until}</p>
      <div class="row">
        <button class="primary" onClick={() => onAnswer('approve')}>
          Approve {remedy === 'refund' ? money(offer) : `the ${REMEDIES[remedy]}`}
        </button>
        <button onClick={() => onAnswer('decline')}>Decline</button>
      </div>
    </div>
  );
}

export function ApprovedOffer({
  offer,
  onWithdraw,
}: {
  offer: RemedyOfferView;
  onWithdraw: () => void;
}): VNode {
  return (
    <details class="offer">
      <summary>
        The {REMEDIES[offer.remedy]} that you approved{offer.returnNumber && `: return ${offer.returnNumber}`}
      </summary>
      <Terms offer={offer} />
      <button onClick={onWithdraw}>Withdraw my approval</button>
    </details>
  );
}
