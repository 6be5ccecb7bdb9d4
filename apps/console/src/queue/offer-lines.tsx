import { money } from '@redress/api';
import { formatAddress, type Address, type Offer } from '@redress/contracts/browser';
import type { ReactNode } from 'react';
import { Facts } from '../ui/page';
import { bottomLineOf, stepsIn, unitsIn } from '../words/offers';

/** An offer's exact terms: its sums, its plan and its address. */
export function OfferLines({ offer, address }: { offer: Offer; address?: Address }): ReactNode {
  const steps = stepsIn(offer);
  return (
    <div className="offer">
      {offer.remedy !== 'address_change' && <Sums offer={offer} />}
      {(offer.remedy !== undefined || steps.length > 1) && (
        <ol className="plan" aria-label="Plan">
          {steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
      )}
      {offer.alreadyReturned && <p className="hint">The goods are already back.</p>}
      {address && <Facts of={{ Address: <bdi>{formatAddress(address)}</bdi> }} />}
    </div>
  );
}

function Sums({ offer }: { offer: Offer }): ReactNode {
  const { items, sends = [], shipping, deducted = 0, currency, remedy } = offer;
  const sent = remedy === 'order_edit' ? 'To add' : 'To send';
  const lines = [
    ...items.map((item) => ({ label: unitsIn([item]), amount: item.amount })),
    ...(shipping > 0 ? [{ label: 'Shipping', amount: shipping }] : []),
    ...(deducted > 0 ? [{ label: 'Already refunded elsewhere', amount: -deducted }] : []),
    ...sends.map((item) => ({ label: `${sent}: ${unitsIn([item])}`, amount: -item.amount })),
  ];
  const [totalLabel, total] = bottomLineOf(offer);
  return (
    <table>
      <tbody>
        {lines.map(({ label, amount }, i) => (
          <tr key={i}>
            <td>{label}</td>
            <td className="amount">{money({ amount, currency })}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{totalLabel}</th>
          <td className="amount">{money({ amount: total, currency })}</td>
        </tr>
      </tfoot>
    </table>
  );
}
