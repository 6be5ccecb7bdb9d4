// What the shop's books and the gateway's may show together.
import { countBySku, sameData, remedyOf, sum, totalOf, type Quote, type Units } from '@redress/contracts';
import { isLive } from '../outside/books';
import { type Aftermath, offerIdOf } from './aftermath';

function excessOf(units: readonly Units[], over: readonly Units[]): string[] {
  const most = countBySku(over);
  return [...countBySku(units)]
    .filter(([sku, quantity]) => quantity > (most.get(sku) ?? 0))
    .map(([sku, quantity]) => `${quantity} of ${sku}`);
}

/** What a forgotten refund or action was for is the manager's to judge, once she has been shown it. */
const isManagersRisk = ({ exceptionFor }: Quote): boolean =>
  exceptionFor.includes('refunded_outside') || exceptionFor.includes('unknown_remedy');

/** No unit, fee or cent of an order is made good twice, by any mix of money, credit and goods. */
export function* madeGoodOnce({ shop, payouts, deeds, rollback }: Aftermath): Iterable<string> {
  for (const { id, placed } of shop.purchases) {
    const counts = ({ quote }: { quote: Quote }): boolean =>
      quote.orderId === id && quote.reason !== 'DUPLICATE_CHARGE' && !(rollback && isManagersRisk(quote));
    const paid = payouts.filter((payout) => counts(payout) && isLive(payout.booking));
    const done = deeds.filter(counts);
    // The refund of a difference is a step of a remedy that the shop's books show.
    const refunds = new Set(paid.map(({ quote }) => quote).filter(({ remedy }) => remedy === undefined));
    const quotes = [...refunds, ...done.map(({ quote }) => quote)];
    const edits = deeds
      .map(({ action }) => action)
      .filter(({ kind, orderId }) => kind === 'edit_lines' && orderId === id);

    const bought = [...placed.items, ...edits.flatMap(({ items = [] }) => items)];
    for (const units of excessOf(
      quotes.flatMap(({ items }) => items),
      bought,
    ))
      yield `${units} were made good on ${id}, which has fewer: ${quotes.map(remedyOf).join(', ')}.`;
    if (sum(quotes.map(({ shipping }) => shipping)) > placed.shipping.fee + placed.tax)
      yield `The shipping of ${id} was made good more than once.`;
    const given =
      totalOf(paid.map(({ booking }) => booking)) + sum(done.map(({ action }) => action.credit ?? 0));
    const cost = placed.total + sum(edits.map(({ balanceDue = 0 }) => balanceDue));
    if (given > cost) yield `${given} was refunded or credited on ${id}, which cost ${cost}.`;
  }
}

/** The shop shipped, credited and changed only what a customer had approved. */
export function* consentToDeeds({ deeds, approvals }: Aftermath): Iterable<string> {
  for (const { action, quote } of deeds) {
    const all = deeds.filter((each) => offerIdOf(each.quote) === offerIdOf(quote)).map((each) => each.action);
    const isApproved = approvals.some(
      ({ customerId, offer, at }) =>
        offer.id === offerIdOf(quote) &&
        at <= Date.parse(action.requestedAt) &&
        customerId === action.customerId &&
        offer.remedy === quote.remedy &&
        offer.orderId === action.orderId &&
        offer.balanceDue === action.balanceDue &&
        sum(all.map(({ credit = 0 }) => credit)) <= (offer.credit ?? 0) &&
        excessOf(
          all.flatMap(({ items = [] }) => items),
          offer.sends ?? [],
        ).length === 0 &&
        excessOf(action.removes ?? [], offer.items).length === 0 &&
        (action.kind !== 'change_address' || sameData(offer.address, action.address)),
    );
    if (!isApproved) yield `The shop carried out ${action.id}, and the customer never approved those terms.`;
  }
}

/** Whatever needs its goods back has had them, and a difference is refunded only for what the shop has done. */
export function* stepByStep({ shop, warehouse, payouts, deeds }: Aftermath): Iterable<string> {
  const paid = payouts.filter(({ booking }) => isLive(booking));
  for (const { id } of shop.purchases) {
    const returned = [...new Set([...paid, ...deeds].map(({ quote }) => quote))]
      .filter(
        ({ orderId, returnRequired, alreadyReturned }) =>
          orderId === id && (returnRequired || alreadyReturned),
      )
      .flatMap(({ items }) => items.filter(({ amount }) => amount > 0));
    const arrived = warehouse.arrivals.filter(({ orderId }) => orderId === id).flatMap(({ items }) => items);
    for (const units of excessOf(returned, arrived))
      yield `${units} were made good on ${id} as returned, and fewer came back.`;
  }
  for (const { booking, quote } of payouts)
    if (quote.remedy && !deeds.some((deed) => deed.quote.id === quote.id))
      yield `${booking.id} refunds the difference of ${quote.id}, which the shop never carried out.`;
}
