import { Injectable } from '@nestjs/common';
import { LIST_CHARGES, LIST_ORDERS, type Claim, type Facts } from '@redress/contracts';
import { Requests } from '@redress/messaging';

/** Policy keeps no copy of orders or charges. It asks their owners each time, so it never decides on a stale one. */
@Injectable()
export class FactsClient {
  constructor(private readonly requests: Requests) {}

  async about(customerId: string, { orderId }: Claim): Promise<Facts> {
    if (orderId === undefined) return { charges: [] };
    const [{ orders }, { charges }] = await Promise.all([
      this.requests.ask(LIST_ORDERS, { customerId, orderId }),
      this.requests.ask(LIST_CHARGES, { customerId, orderId }),
    ]);
    return { order: orders[0], charges };
  }
}
