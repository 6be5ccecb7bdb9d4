import type { Offer } from '@redress/contracts';
import type { ReactNode } from 'react';
import { money } from '../words/money';

export function OfferLines({ offer }: { offer: Offer }): ReactNode {
  const { items, shipping, deducted = 0, currency } = offer;
  const lines = [
    ...items.map(({ quantity, name, amount }) => ({ label: `${quantity} × ${name}`, amount })),
    ...(shipping > 0 ? [{ label: 'Shipping', amount: shipping }] : []),
    ...(deducted > 0 ? [{ label: 'Already refunded elsewhere', amount: -deducted }] : []),
  ];
  return (
    <table className="lines">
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
          <th scope="row">{offer.returnRequired ? 'Refund, once the goods are back' : 'Refund'}</th>
          <td className="amount">{money(offer)}</td>
        </tr>
      </tfoot>
    </table>
  );
}
