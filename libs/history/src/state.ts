import type { CaseView, LedgerLine, RemedyOfferView } from '@redress/api';
import { formatMoney, isAfter } from '@redress/contracts';
import { viewOfCase } from '@redress/customer';
import { viewOfOrder } from '@redress/orders';
import { linesOf } from '@redress/payments';
import { printable } from '@redress/terminal';
import { foldsOf } from './folds';
import type { Entry } from './history';
import { onOrder, plain } from './sentences/phrases';
import { offerText } from './sentences/remedies';

/** Each stream is cut at its first event after `time`, so a clock that stepped back leaves no hole in it. */
export function upTo(entries: readonly Entry[], time: string): Entry[] {
  const cut = new Set<string>();
  return entries.filter(({ service, envelope }) => {
    const stream = `${service} ${envelope.stream}`;
    if (isAfter(envelope.time, time)) cut.add(stream);
    return !cut.has(stream);
  });
}

function offerLines({ remedy, status, ...offer }: RemedyOfferView): string[] {
  const isMoney = remedy === 'refund' || remedy === 'cancellation';
  // Once money is under way, its refunds have lines of their own.
  if (status === 'closed' || (isMoney && status !== 'open' && status !== 'approved')) return [];
  const what = offerText({ ...offer, remedy: isMoney ? undefined : remedy });
  return [`  Offer ${offer.id}: ${what}${onOrder(offer)}, ${plain(status)}`];
}

function caseLines({ id, status, offers = [], tickets }: CaseView): string[] {
  return [
    `Case ${id}: ${plain(status)}`,
    ...offers.flatMap(offerLines),
    ...tickets.map(
      (ticket) => `  Ticket ${ticket.id}: ${ticket.kind}, ${plain(ticket.cause)}, ${ticket.status}`,
    ),
  ];
}

const refundLine = (line: LedgerLine): string =>
  `Refund ${line.id}: ${formatMoney(line)} to charge ${line.paymentId}, ${line.status}${line.held ? ', held' : ''}${line.waitsFor ? `, waits for the ${line.waitsFor}` : ''}${line.outside ? ', made outside Redress' : ''}`;

/** How the cases, orders and refunds stand after these events, in words. */
export function stateOf(entries: readonly Entry[]): string[] {
  const { cases, orders, charges } = foldsOf(entries);
  const refunds = charges.flatMap(linesOf).map(refundLine);
  return [
    ...cases.map(viewOfCase).flatMap(caseLines),
    ...orders.flatMap((order) => viewOfOrder(order) ?? []).map(({ id, status }) => `Order ${id}: ${status}`),
    ...(refunds.length > 0 ? refunds : ['No refunds']),
  ].map(printable);
}
