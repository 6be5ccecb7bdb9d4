// A return that arrives in parts, each of which gets its share.
import { sameData, type Quote, type QuoteSplit, type Units } from '@redress/contracts';
import { sum, unitsOf } from './basis';
import { addLine, asSent, firstDifference, statedIn, type Figures } from './figures';
import { exact, fractionOf, least, total } from './prices';

/** What a quote asked for these units. */
export const shareOf = ({ items }: Quote, units: readonly Units[]): bigint =>
  total(
    items.map(({ sku, quantity, amount }) =>
      fractionOf(exact(amount), least(exact(unitsOf(sku, units)), exact(quantity)), exact(quantity)),
    ),
  );

/** The two sides add up to the quote. The part bears its share of a deduction, and shipping goes with the rest. */
export function wrongSplit(whole: Quote, { part, rest }: QuoteSplit): string | undefined {
  const due: Figures = new Map();
  for (const line of part.items) {
    const cost = shareOf(whole, [line]);
    addLine(due, line.sku, exact(line.quantity), cost);
    if (whole.remedy === 'reshipment') addLine(due, asSent(line.sku), exact(line.quantity), cost);
  }
  const goods = shareOf(whole, part.items);
  const deduction = fractionOf(exact(whole.deducted ?? 0), goods, exact(sum(whole.items) + whole.shipping));
  due.set('the deduction', deduction);
  if (whole.remedy === 'store_credit') due.set('the credit', goods - deduction);
  if (whole.remedy === undefined) {
    let owed = goods - deduction;
    due.set('the amount', owed);
    for (const { paymentId, amount } of whole.refunds) {
      due.set(`charge ${paymentId}`, least(owed, exact(amount)));
      owed -= least(owed, exact(amount));
    }
  }
  return (
    firstDifference('The part', statedIn(part), 'the terms of its quote', due) ??
    firstDifference('The split', statedIn(part, rest), 'the terms of its quote', statedIn(whole))
  );
}

const kindOf = ({ reason, remedy, orderId, currency }: Quote): object => ({
  reason,
  remedy,
  orderId,
  currency,
});

/** A split changes nothing but figures, and an exchange is never split. */
export const keepsTerms = (whole: Quote, { part, rest }: QuoteSplit): boolean =>
  whole.remedy !== 'exchange' &&
  rest.id === whole.id &&
  part.id !== whole.id &&
  [part, rest].every((side) => sameData(kindOf(side), kindOf(whole)));
