import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ADDRESS, KETTLE, approvesTerms, ok, openEmbeddedShop, pending, shopAnswers } from '../driver';

const shop = openEmbeddedShop();

it('keeps no address in the clear on disk', async () => {
  const at = (line1) => ({ ...ADDRESS, line1 });
  const customer = await shop.newCustomer({ address: at('1 Quince Row') });
  const order = await customer.buys({ ...pending([KETTLE]), shippingAddress: at('2 Quince Row') });
  for (const [orderId, line1] of [
    [order.id, '3 Quince Row'],
    [undefined, '4 Quince Row'],
  ]) {
    const conversation = await customer.complains({ reason: 'CHANGE_ADDRESS', orderId, address: at(line1) });
    await approvesTerms(conversation);
    await shopAnswers(shop, conversation);
    await conversation.becomes('resolved');
  }
  expect(await ok(shop.auditor.get(order.route))).toMatchObject({ shippingAddress: at('3 Quince Row') });

  const { folder } = shop.deployment;
  const files = readdirSync(folder).filter((name) => name.includes('.sqlite'));
  const holding = (text) => files.filter((name) => readFileSync(join(folder, name)).includes(text));
  expect(holding(order.id)).not.toEqual([]);
  expect(holding('Quince')).toEqual([]);
});
