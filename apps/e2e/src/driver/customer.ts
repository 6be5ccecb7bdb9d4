import { randomId, type ChargeFacts, type Complaint, type Units } from '@redress/contracts';
import type { StripeCharge } from '@redress/testing';
import type { Api } from './api';
import { Conversation, type Case } from './conversation';
import { KETTLE, delivered, type OrderDraft } from './orders';
import { Purchase } from './purchase';
import type { Shop } from './shop';

interface Checkout {
  orderId?: string;
  gateway?: string;
  paidBy?: 'id' | 'paymentIntent';
}

export class Customer {
  constructor(
    private readonly shop: Shop,
    readonly id: string,
    readonly api: Api,
  ) {}

  /** Charges the customer at the gateway, and tells Redress of the order and the payment. */
  async buys(
    draft: OrderDraft,
    { orderId = randomId('ord'), paidBy = 'id', gateway }: Checkout = {},
  ): Promise<Purchase> {
    const { total: amount, currency, placedAt: capturedAt } = draft;
    const charge = this.shop.stripe.capture({ amount, currency });
    const purchase = new Purchase(this.shop, orderId, { ...draft, customerId: this.id }, charge);
    const payment = {
      customerId: this.id,
      orderId,
      amount,
      currency,
      description: 'Web order',
      capturedAt,
      gateway,
    };
    await purchase.put();
    await this.shop.service.call('PUT /v1/payments/{id}', { path: { id: charge[paidBy] }, body: payment });
    return purchase;
  }

  /** A charge by itself: for a subscription, or for a part of an order. */
  async isCharged(payment: Omit<ChargeFacts, 'customerId'>): Promise<StripeCharge> {
    const charge = this.shop.stripe.capture(payment);
    await this.shop.service.call('PUT /v1/payments/{id}', {
      path: { id: charge.id },
      body: { ...payment, customerId: this.id },
    });
    return charge;
  }

  /** Opens a case, and waits for the answer. */
  async complains(complaint: string | (Complaint & { text?: string })): Promise<Conversation> {
    const body = typeof complaint === 'string' ? { text: complaint } : complaint;
    return new Conversation(this.api, await this.api.call('POST /v1/cases', { body })).answered();
  }

  reportsDefect({ id }: Purchase, items?: Units[]): Promise<Conversation> {
    return this.complains({ reason: 'DEFECTIVE', orderId: id, items });
  }

  async isRefunded(purchase: Purchase): Promise<Conversation> {
    const conversation = await this.reportsDefect(purchase);
    await conversation.approve();
    await purchase.becomes('REFUNDED');
    return conversation.becomes('resolved');
  }

  /**
   * Takes a new order through the whole chain. One customer's messages keep their order, so whatever was set
   * off before has been handled by then: this is how a scenario waits before it says that nothing was paid.
   */
  async isRefundedForALaterOrder(): Promise<void> {
    await this.isRefunded(await this.buys(delivered([KETTLE])));
  }

  /** Every case, including those opened just now. */
  async cases(): Promise<Case[]> {
    return (await this.api.call('GET /v1/cases', {})).items;
  }
}
