import { Injectable } from '@nestjs/common';
import { GET_CUSTOMER, GET_RULEBOOK, LIST_CHARGES, LIST_ORDERS } from '@redress/contracts';
import { Requests } from '@redress/messaging';
import { possibleIds } from '../playbook/reading/words';
import type { Evidence, Inquiry } from './inquiry';

const MAX_MENTIONS = 20;

@Injectable()
export class EvidenceClient {
  constructor(private readonly requests: Requests) {}

  /** The customer comes from the case. No text and no tool argument can name another. */
  async read({ customerId, matter, turn }: Inquiry): Promise<Evidence> {
    const mentions = [
      ...matter.flatMap(({ text = '' }) => possibleIds(text)),
      ...matter.flatMap(({ complaint, picked }) => (picked ?? complaint)?.orderId ?? []),
      ...(turn.openOffer?.orderId === undefined ? [] : [turn.openOffer.orderId]),
    ].slice(-MAX_MENTIONS);
    const [customer, { orders }, { charges }, policy] = await Promise.all([
      this.requests.ask(GET_CUSTOMER, { customerId }),
      this.requests.ask(LIST_ORDERS, { customerId, mentions }),
      this.requests.ask(LIST_CHARGES, { customerId }),
      this.requests.ask(GET_RULEBOOK, { customerId }),
    ]);
    return { customer, orders, charges, policy };
  }
}
