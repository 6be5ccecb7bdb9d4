// The stories that record the events of shop actions and of returns that do not simply arrive.
import {
  ADDRESS,
  CABLE,
  KETTLE,
  approvesTerms,
  delivered,
  ok,
  pending,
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
  await shopAnswers(shop, conversation);
  await order.ledgerWith('succeeded');
}
