import { Injectable } from '@nestjs/common';
import {
  LIST_CHARGES,
  LIST_ORDERS,
  MAX_RECORDS_BYTES,
  bytesOf,
  type EvidenceAttached,
} from '@redress/contracts';
import { isKnownPermanent } from '@redress/event-store';
import { Requests } from '@redress/messaging';
import type { Case } from '../cases/case';
import type { Ticket } from './ticket';

const RECENT_ORDERS = 5;
const RECENT_CHARGES = 20;
const MAX_CHARGES_BYTES = 200_000;

/** A ticket is of use without its records, which staff can look up. So those that cannot be carried are left out. */
async function carried<Item extends object>(
  asked: Promise<Item[]>,
  most: number,
  maxBytes: number,
): Promise<Item[]> {
  try {
    let bytes = 0;
    return (await asked).slice(0, most).filter((record) => (bytes += bytesOf(record)) <= maxBytes);
  } catch (error) {
    if (isKnownPermanent(error)) return [];
    throw error;
  }
}

@Injectable()
export class EvidenceClient {
  constructor(private readonly requests: Requests) {}

  /** The order that the ticket is about with its charges, or else the customer's latest. */
  async for(
    { customerId, refunds }: Case,
    { caseId, ticketId, denial, offer, refundId }: Ticket,
  ): Promise<EvidenceAttached> {
    const about = denial ?? refunds.get(refundId ?? '') ?? offer;
    const query = { customerId, orderId: about?.orderId };
    const [orders, charges] = await Promise.all([
      carried(
        this.requests.ask(LIST_ORDERS, { ...query, mayAbridge: true }).then((list) => list.orders),
        RECENT_ORDERS,
        MAX_RECORDS_BYTES,
      ),
      carried(
        this.requests.ask(LIST_CHARGES, query).then((list) => list.charges),
        RECENT_CHARGES,
        MAX_CHARGES_BYTES,
      ),
    ]);
    return { caseId, ticketId, orders, charges };
  }
}
