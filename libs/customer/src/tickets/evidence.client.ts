import { Injectable } from '@nestjs/common';
import { LIST_CHARGES, LIST_ORDERS, type EvidenceAttached } from '@redress/contracts';
import { Requests } from '@redress/messaging';
import type { Case } from '../cases/case';
import type { Ticket } from './ticket';

const RECENT_ORDERS = 5;
const RECENT_CHARGES = 20;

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
    const [{ orders }, { charges }] = await Promise.all([
      this.requests.ask(LIST_ORDERS, query),
      this.requests.ask(LIST_CHARGES, query),
    ]);
    return {
      caseId,
      ticketId,
      orders: orders.slice(0, RECENT_ORDERS),
      charges: charges.slice(0, RECENT_CHARGES),
    };
  }
}
