import type { OrderFacts, OrderStatus, Refund } from '@redress/contracts';
import { until, type StripeCharge } from '@redress/testing';
import { path } from './api';
import type { Shop } from './shop';

/** An order, and the charge that paid for it as the gateway's own books hold it. */
export class Purchase {
  readonly route: string;

  constructor(
    private readonly shop: Shop,
    readonly id: string,
    readonly facts: OrderFacts,
    readonly charge: StripeCharge,
  ) {
    this.route = path`/v1/orders/${id}`;
  }

  /** Sends the shop's facts about the order. */
  async put(changes: Partial<OrderFacts> = {}): Promise<void> {
    await this.shop.service.call('PUT /v1/orders/{id}', {
      path: { id: this.id },
      body: { ...this.facts, ...changes },
    });
  }

  /** Sends them as a connector does. */
  async connect(): Promise<void> {
    await this.shop.service.call('PUT /v1/orders/{id}', {
      path: { id: this.id },
      query: { shopOrderId: '5001' },
      body: this.facts,
    });
  }

  async status(): Promise<OrderStatus> {
    return (await this.shop.auditor.call('GET /v1/orders/{id}', { path: { id: this.id } })).status;
  }

  async becomes(status: OrderStatus, timeoutMs?: number): Promise<void> {
    await until(`order ${this.id} to be ${status}`, async () => (await this.status()) === status, timeoutMs);
  }

  async returnArrives(): Promise<void> {
    await this.shop.service.call('POST /v1/orders/{id}/return-receipts', { path: { id: this.id }, body: {} });
  }

  /** Redress's ledger for the order, once it lists a refund in the given status. */
  ledgerWith(status: Refund['status']): Promise<Refund[]> {
    return until(`a refund that is ${status}`, async () => {
      const { items } = await this.shop.auditor.call('GET /v1/refunds', { query: { orderId: this.id } });
      return items.some((refund) => refund.status === status) ? items : undefined;
    });
  }

  /** The amounts that the gateway has paid back. */
  get paidBack(): number[] {
    return this.charge.refunds.map(({ amount }) => amount);
  }
}
