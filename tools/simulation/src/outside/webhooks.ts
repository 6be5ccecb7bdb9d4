import { HOUR } from '@redress/contracts';
import { WebhooksController } from '@redress/payments';
import Stripe from 'stripe';
import { type Cluster, WEBHOOK_SECRET } from '../cluster/cluster';
import type { World } from '../world/world';
import type { Books } from './books';

/** The gateway tells of each change: late, out of order, or not at all. */
export function sendWebhooks(world: World, books: Books, { payments }: Cluster): void {
  books.onChange(({ id, charge }) => {
    if (world.strikes('webhook lost', id)) return;
    world.spawn(async () => {
      await world.pause(10, 6 * HOUR);
      const payload = JSON.stringify({ type: 'refund.updated', data: { object: { id, charge: charge.id } } });
      const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: WEBHOOK_SECRET });
      await payments.call(WebhooksController, (routes) => routes.receive(payload, signature));
    });
  });
}
