// The stories that record the events of shop actions and of returns that do not simply arrive.
import { DAY } from '@redress/contracts';
import {
  ADDRESS,
  approvesTerms,
  CABLE,
  delivered,
  KETTLE,
  ok,
  pending,
  pendingActionOf,
  returnRegistered,
  shopAnswers,
  stocksHoodie,
  type Shop,
} from '../driver';
import type { OpenDeployment } from './open-deployment';

const one = ({ sku }) => [{ sku, quantity: 1 }];

export async function refusedExchange(shop: Shop<OpenDeployment>) {
  const { medium, small } = await stocksHoodie(shop, 'hoodie');
  const customer = await shop.newCustomer({ id: 'cus_exchange' });
  const order = await customer.buys(delivered([medium]));
  const conversation = await customer.complains({
    reason: 'CHANGED_MIND',
    orderId: order.id,
    wants: 'exchange',
    exchangeFor: one(small),
  });
  await approvesTerms(conversation);
  await returnRegistered(conversation);
  await order.returnArrives();
  await shopAnswers(shop, conversation, 'refused');
  await shop.deployment.records('GoodsHeld');
}

export async function changedBeforeSending(shop: Shop<OpenDeployment>) {
  const customer = await shop.newCustomer({ id: 'cus_edits' });
  const order = await customer.buys(pending([KETTLE, CABLE]));
  for (const stated of [
    { reason: 'CHANGE_ORDER', orderId: order.id, items: one(CABLE) },
    { reason: 'CHANGE_ADDRESS', orderId: order.id, address: ADDRESS },
    { reason: 'CHANGE_ADDRESS', address: ADDRESS },
  ] as const) {
    const conversation = await customer.complains(stated);
    await approvesTerms(conversation);
    await shopAnswers(shop, conversation);
    await conversation.becomes('resolved');
  }
  await order.put({ status: 'SHIPPED' });
  await shop.deployment.records('OrderSentAnyway');
}

export async function returnInParts(shop: Shop<OpenDeployment>) {
  const customer = await shop.newCustomer({ id: 'cus_in_parts' });
  const order = await customer.buys(delivered([{ ...CABLE, quantity: 2 }]));
  const conversation = await customer.complains({ reason: 'CHANGED_MIND', orderId: order.id });
  await conversation.approve();
  await returnRegistered(conversation);
  const arrives = (receipt) => ok(shop.service.post(`${order.route}/return-receipts`, receipt));
  await arrives({ items: one(CABLE) });
  await order.ledgerWith('succeeded');
  await arrives({ condition: 'poor', note: 'The plug is bent.' });
  await conversation.becomes('handed_off');
}

export async function cancelledByTheShop(shop: Shop<OpenDeployment>) {
  const customer = await shop.newCustomer({ id: 'cus_connected' });
  const order = await customer.buys(pending([CABLE]));
  await order.connect();
  const conversation = await customer.complains({ reason: 'CANCEL', orderId: order.id });
  await conversation.approve();
  const { id } = await pendingActionOf(shop, conversation);
  shop.deployment.skip(4 * DAY);
  await conversation.becomes('handed_off');
  await ok(shop.service.post(`/v1/shop-actions/${id}/result`, { outcome: 'done' }));
  await conversation.until(
    'the news',
    ({ messages }) =>
      messages.at(-1).text.includes('has not been refunded') && messages.at(-1).text.includes('is cancelled'),
  );

  // A confirmation that came late pays nothing, and leaves the order free to be refunded.
  const again = await customer.complains({ reason: 'CANCEL', orderId: order.id });
  await again.approve();
  await shopAnswers(shop, again);
  await order.ledgerWith('succeeded');
}
