// Who may see, approve and grant.
import {
  ClaimDenied,
  ConsentRecorded,
  EvidenceAttached,
  EvidenceRead,
  type Order,
  type OrderFacts,
  OrderRecorded,
  OrdersPartRead,
  QuoteVoided,
  type Rulebook,
  RulebookPublished,
  SECOND,
  holdsPayments,
  sameData,
  totalOf,
} from '@redress/contracts';
import type { Aftermath } from './aftermath';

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
  for (const { booking, call, quote } of payouts) {
    const { charge } = booking;
    // A restored Policy may void a quote that it does not remember having authorized.
    if (!rollback && voided.has(quote.id)) yield `${booking.id} pays ${quote.id}, which is void.`;
    if (quote.reason === 'DUPLICATE_CHARGE') continue;
    const paid = totalOf(payouts.filter((each) => each.quote.id === quote.id).map((each) => each.booking));
    const isApproved = approvals.some(
      ({ customerId, offer, at }) =>
        offer.id === quote.id &&
        at <= call.sentAt &&
        customerId === charge.customerId &&
        offer.orderId === charge.orderId &&
        offer.currency === booking.currency &&
        offer.amount === totalOf(quote.refunds) &&
        paid <= offer.amount,
    );
    if (!isApproved) yield `${booking.id} pays ${quote.id}, and the customer never approved those terms.`;
  }
}

/** The shop may report as cancelled an order that Redress had cancelled before the quote. That changes no fact. */
const isNews = (update: OrderFacts, { id, fulfilment, shippedBefore, ...known }: Order): boolean =>
  !sameData(update, { ...known, status: fulfilment });

/** A change that came after the quote, and before Policy heard the consent, must void both. */
export function* freshFacts({ payouts, cluster: { orders, policy } }: Aftermath): Iterable<string> {
  const termsOf = (rulebook: Rulebook): Rulebook => ({ ...rulebook, paymentsStopped: false });
  const versions = policy.log.all(RulebookPublished);
  const revisions = versions.filter(
    ({ data }, i) => !sameData(termsOf(data.rulebook), termsOf((versions[i - 1]?.data ?? data).rulebook)),
  );
  const [updates, consents] = [orders.log.all(OrderRecorded), policy.log.all(ConsentRecorded)];
  for (const { booking, quote, facts, at: quotedAt } of payouts) {
    const heardAt = consents.find(({ data }) => data.quoteId === quote.id)?.at ?? quotedAt;
    const changes = [
      ...revisions,
      ...updates.filter(
        ({ stream, data }) =>
          facts.order && stream === `order-${facts.order.id}` && isNews(data.facts, facts.order),
      ),
    ];
    // An event is stamped a moment before it is stored.
    const missed = changes.find(({ at }) => at > quotedAt && at < heardAt - SECOND / 10);
    if (missed) yield `${booking.id} pays ${quote.id}, although ${missed.type} came before the consent.`;
  }
}

export function* managerGranted({ payouts, granted }: Aftermath): Iterable<string> {
  for (const { booking, quote } of payouts)
    if (quote.exceptionFor.length > 0 && !granted.has(quote.id))
      yield `${booking.id} pays ${quote.id}, which no manager granted.`;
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
  for (const { refund, sentAt } of books.calls) {
    const since = versions.findLastIndex(({ at }) => at < sentAt - ANSWER_MS);
    const inForce = versions.filter(({ at }, i) => i >= since && at <= sentAt);
    if (inForce.every(({ data }) => holdsPayments(data.rulebook)))
      yield `${refund.id} was sent while payments were stopped.`;
  }
}
