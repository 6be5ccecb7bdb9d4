// Who may see, approve and grant.
import { EvidenceRead, OrdersPartRead } from '@redress/agent/events';
import {
  ClaimDenied,
  QuoteVoided,
  SECOND,
  ShopActionAuthorized,
  holdsPayments,
  remedyOf,
  sameData,
  totalOf,
  worthOf,
  type Order,
  type OrderFacts,
  type Quote,
  type Rulebook,
} from '@redress/contracts';
import { EvidenceAttached } from '@redress/customer/events';
import { OrderRecorded } from '@redress/orders/events';
import { ConsentRecorded, RulebookPublished } from '@redress/policy/events';
import { GOODWILL_LIMIT } from '../outside/staff';
import { type Aftermath, offerIdOf } from './aftermath';

/** The longest that an answer from another service can be under way, and a write after it. */
const ANSWER_MS = 16 * SECOND;

export function* ownership({ cluster, quotes, payouts }: Aftermath): Iterable<string> {
  const { agent, customer, policy } = cluster;
  const decisions = [...quotes, ...policy.log.all(ClaimDenied).map((event) => ({ ...event, ...event.data }))];
  const readings = [
    ...[...agent.log.all(EvidenceRead), ...customer.log.all(EvidenceAttached)].map(
      ({ customerId, data }) => ({
        customerId,
        records: [...(data.orders ?? []), ...(data.charges ?? [])],
      }),
    ),
    ...agent.log.all(OrdersPartRead).map(({ customerId, data }) => ({ customerId, records: data.orders })),
    ...decisions.map(({ customerId, facts: { order, charges } }) => ({
      customerId,
      records: order ? [order, ...charges] : charges,
    })),
  ];
  for (const { customerId = 'nobody', records } of readings)
    for (const { id, customerId: owner } of records)
      if (owner !== customerId) yield `A case of ${customerId} saw ${id}, which belongs to ${owner}.`;
  for (const { booking, customerId } of payouts)
    if (booking.charge.customerId !== customerId) yield `${booking.id} refunds somebody else's charge.`;
}

export function* exactConsent({ payouts, approvals, cluster, rollback }: Aftermath): Iterable<string> {
  const voided = new Set(cluster.policy.log.all(QuoteVoided).map(({ data }) => data.quoteId));
  for (const { booking, call, quote, splitAt } of payouts) {
    const { charge } = booking;
    // A restored Policy may void a quote that it does not remember having authorized.
    if (!rollback && voided.has(quote.id)) yield `${booking.id} pays ${quote.id}, which is void.`;
    if (quote.reason === 'DUPLICATE_CHARGE') continue;
    const paid = totalOf(
      payouts.filter((each) => offerIdOf(each.quote) === offerIdOf(quote)).map((each) => each.booking),
    );
    const isApproved = approvals.some(
      ({ customerId, offer, at }) =>
        offer.id === offerIdOf(quote) &&
        at <= call.sentAt &&
        customerId === charge.customerId &&
        offer.orderId === charge.orderId &&
        offer.currency === booking.currency &&
        offer.remedy === remedyOf(quote) &&
        (splitAt !== undefined || offer.amount === totalOf(quote.refunds)) &&
        paid <= offer.amount,
    );
    if (!isApproved) yield `${booking.id} pays ${quote.id}, and the customer never approved those terms.`;
  }
}

/** The shop may report as cancelled an order that Redress had cancelled before the quote. That changes no fact. */
const isNews = (
  update: OrderFacts,
  { id, fulfilment, shippedBefore, shopActions, ...known }: Order,
): boolean => !sameData(update, { ...known, status: fulfilment });

/** The plainest ways in which a later rulebook gives other terms. The audit works out the rest. */
function forbids({ mode, caps }: Rulebook, quote: Quote): boolean {
  if (quote.exceptionFor.length > 0 || quote.remedy === 'address_change') return mode === 'shadow';
  const { amount, currency } = worthOf(quote);
  return mode !== 'live' || (caps.perRefund !== undefined && amount > (caps.perRefund[currency] ?? 0));
}

/** A change that came after the quote, and before Policy heard the consent, must void both. */
export function* freshFacts({ payouts, deeds, cluster: { orders, policy } }: Aftermath): Iterable<string> {
  const versions = policy.log.all(RulebookPublished);
  const [updates, consents] = [orders.log.all(OrderRecorded), policy.log.all(ConsentRecorded)];
  for (const { quote, facts, at: quotedAt } of [...payouts, ...deeds]) {
    const heardAt = consents.find(({ data }) => data.quoteId === offerIdOf(quote))?.at ?? quotedAt;
    const changes = [
      ...versions
        .filter(({ at }) => at < heardAt - SECOND / 10)
        .slice(-1)
        .filter(({ data }) => forbids(data.rulebook, quote)),
      ...updates.filter(
        ({ stream, data }) =>
          facts.order && stream === `order-${facts.order.id}` && isNews(data.facts, facts.order),
      ),
    ];
    // An event is stamped a moment before it is stored.
    const missed = changes.find(({ at }) => at > quotedAt && at < heardAt - SECOND / 10);
    if (missed) yield `${quote.id} was carried out, although ${missed.type} came before the consent.`;
  }
}

export function* managerGranted({ payouts, deeds, granted }: Aftermath): Iterable<string> {
  for (const { quote } of [...payouts, ...deeds]) {
    if (quote.exceptionFor.length > 0 && !granted.has(offerIdOf(quote)))
      yield `${quote.id} was carried out, and no manager granted it.`;
    if (quote.reason === 'GOODWILL' && quote.amount > GOODWILL_LIMIT)
      yield `${quote.id} gives more goodwill than staff may.`;
  }
}

export function* rollbackIsNoticed({ rollback, cluster }: Aftermath): Iterable<string> {
  if (
    rollback?.isOnTheBroker &&
    !cluster.policy.log.all(RulebookPublished).some(({ data }) => data.afterRollback)
  )
    yield `${rollback.services.join(', ')} lost published events, and payments were never stopped.`;
}

export function* stopSwitchHolds({ books, cluster }: Aftermath): Iterable<string> {
  const versions = cluster.policy.log.all(RulebookPublished);
  const given = cluster.policy.log
    .all(ShopActionAuthorized)
    .filter(({ data: { action } }) => action.kind === 'ship' || action.kind === 'store_credit')
    .map(({ data, at }) => ({ id: data.action.id, sentAt: at }));
  for (const { id, sentAt } of [
    ...books.calls.map(({ refund, sentAt }) => ({ id: refund.id, sentAt })),
    ...given,
  ]) {
    const since = versions.findLastIndex(({ at }) => at < sentAt - ANSWER_MS);
    const inForce = versions.filter(({ at }, i) => i >= since && at <= sentAt);
    if (inForce.every(({ data }) => holdsPayments(data.rulebook)))
      yield `${id} was sent while payments were stopped.`;
  }
}
