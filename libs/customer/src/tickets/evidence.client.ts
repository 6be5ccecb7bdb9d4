import { Injectable } from '@nestjs/common';
import { LIST_CHARGES, LIST_ORDERS, MAX_RECORDS_BYTES, bytesOf, firstThatFit } from '@redress/contracts';
import { Runtime, isKnownPermanent } from '@redress/event-store';
import { Requests } from '@redress/messaging';
import type { Case } from '../cases/case';
import type { EvidenceAttached } from '../events';
import type { Ticket } from './ticket';

const RECENT_ORDERS = 5;
const RECENT_CHARGES = 20;
const MAX_CHARGES_BYTES = 200_000;

/** Splits records into those that the ticket holds and the ids of the rest. */
function attach<Item extends { id: string }>(
  records: readonly Item[],
  most: number,
  maxBytes: number,
  omitted: readonly string[] = [],
): { held: Item[]; more?: string[] } {
  // The first always counts as fitting, but one that is too large alone would fail the append.
  const held = firstThatFit(records.slice(0, most), maxBytes).filter((record) => bytesOf(record) <= maxBytes);
  const more = [...records.slice(held.length).map(({ id }) => id), ...omitted];
  return { held, more: more.length > 0 ? more : undefined };
}

@Injectable()
export class EvidenceClient {
  constructor(
    private readonly runtime: Runtime,
    private readonly requests: Requests,
  ) {}

  /** The order that the ticket is about with its charges, or else the customer's latest. */
  async for(
    { customerId, refunds }: Case,
    { caseId, ticketId, denial, offer, refundId }: Ticket,
  ): Promise<EvidenceAttached> {
    const about = denial ?? refunds.get(refundId ?? '') ?? offer;
    const query = { customerId, orderId: about?.orderId };
    // A ticket is of use without its records, which staff can look up.
    const goWithout = (error: unknown): undefined => {
      if (!isKnownPermanent(error)) throw error;
      this.runtime.logger.error(
        { err: error, caseId, ticketId },
        'a ticket goes without records that cannot be read',
      );
    };
    const [orderList, chargeList] = await Promise.all([
      this.requests.ask(LIST_ORDERS, { ...query, mayAbridge: true }).catch(goWithout),
      this.requests.ask(LIST_CHARGES, query).catch(goWithout),
    ]);
    const orders = attach(orderList?.orders ?? [], RECENT_ORDERS, MAX_RECORDS_BYTES, orderList?.omitted);
    const charges = attach(chargeList?.charges ?? [], RECENT_CHARGES, MAX_CHARGES_BYTES);
    return {
      caseId,
      ticketId,
      orders: orders.held,
      moreOrders: orders.more,
      charges: charges.held,
      moreCharges: charges.more,
      incomplete: !orderList || !chargeList || undefined,
    };
  }
}
