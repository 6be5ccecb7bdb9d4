import {
  formatMoney,
  returnNumberOf,
  worthOf,
  type Offer,
  type ReturnRequested,
  type Units,
} from '@redress/contracts';
import { phrase, type Phrase } from '../templates/phrase';
import { itemsOf, moneyOf, purchaseOf, when } from './phrases';
import { remedyNamed } from './remedies';

export function instructions(offered: Offer, { dueBy, returnAddress }: ReturnRequested): Phrase[] {
  const remedy = remedyNamed(offered);
  const values = { ...moneyOf(offered), items: itemsOf(offered) };
  return [
    remedy ? phrase('remedy_return_registered', { ...values, remedy }) : phrase('return_registered', values),
    phrase('return_number', { number: returnNumberOf(offered.id) }),
    ...(dueBy === undefined ? [] : [phrase('return_due', { time: when(dueBy) })]),
    ...(returnAddress === undefined ? [] : [phrase('return_address', { destination: returnAddress })]),
  ];
}

/** The warehouse reports SKUs, and the offer knows their names. */
export const goodsIn = (offered: Offer, units: readonly Units[]): string =>
  itemsOf({
    items: units.map(({ sku, quantity }) => ({
      name: offered.items.find((item) => item.sku === sku)?.name ?? sku,
      quantity,
    })),
  });

export const partArrived = (offered: Offer, units: readonly Units[]): Phrase =>
  phrase('return_part_arrived', { purchase: purchaseOf(offered), items: goodsIn(offered, units) });

/** News of the part's refund or shipment may have come first, so this says nothing of how far it is. */
export function shareOf(part: Offer): Phrase {
  const values = { items: itemsOf(part), amount: formatMoney(worthOf(part)) };
  if (!part.remedy) return phrase('return_part_refund', values);
  return phrase(part.remedy === 'store_credit' ? 'return_part_credit' : 'return_part_reshipment', values);
}

export const stillAwaited = (rest: Offer): Phrase =>
  phrase(rest.remedy ? 'return_rest_awaited' : 'return_rest_refund', {
    amount: formatMoney(rest),
    items: itemsOf(rest),
  });

export function awaitsReturn(offered: Offer): Phrase {
  const remedy = remedyNamed(offered);
  return remedy
    ? phrase('remedy_awaits_return', { remedy })
    : phrase('refund_status_awaits_return', moneyOf(offered));
}
