// The story that records what staff do among themselves, and what only a broker can tell.
import { Streams } from '@redress/event-store';
import { remediesStream } from '@redress/policy';
import { KETTLE, delivered, ok, type Shop, type Staff } from '../driver';
import type { OpenDeployment } from './open-deployment';

export async function atTheDesk(shop: Shop<OpenDeployment>, { api }: Staff) {
  const customer = await shop.newCustomer({ id: 'cus_phoned' });
  const order = await customer.buys(delivered([KETTLE]));
  const { caseId } = await api.call('POST /v1/tickets', {
    body: { customerId: customer.id, note: 'Phoned about the kettle.' },
  });
  await ok(api.post('/v1/revocations', { sub: 'a-leaver' }));
  await ok(api.post('/v1/erasures', { customerId: (await shop.newCustomer({ id: 'cus_left' })).id }));
  const policy = shop.deployment.runtimes.find(({ log }) => log.catalog.service === 'policy');
  await new Streams(policy, remediesStream).proceed(customer.id, () => [
    { type: 'RemedyLost', data: { caseId, quoteId: 'quo_lost', orderId: order.id } },
  ]);
}
