import { HOODIE, delivered } from '../shop';
import { ensure, ensureRefunded, type Story } from '../stage';

const ORDER_ID = 'ORD-1055';

export const exchange: Story = {
  name: 'exchange',
  title: 'A hoodie is exchanged for a larger one',
  customer: {
    id: 'cus_elif',
    name: 'Elif Kaya',
    orders: [{ id: ORDER_ID, items: [HOODIE], shippingFee: 490, parcels: [delivered(3)] }],
  },
  async play(stage) {
    await stage.say('the hoodie is too small, can I exchange it?');
    const { offers } = await stage.say('1');
    ensure(offers?.at(-1)?.remedy === 'exchange', 'an offer of an exchange');
    await stage.say('yes');
    await stage.ensureOrder(ORDER_ID, 'RETURN_REQUESTED');
    await stage.as.shop.submit('POST /v1/orders/{id}/return-receipts', { path: { id: ORDER_ID }, body: {} });
    stage.aside('Shop', 'the hoodie arrives at the warehouse');
    await stage.shopConfirms('ships size L, and confirms it');
    ensureRefunded(await stage.caseBecomes('resolved'));
    return 'No money moved, and the exchange was called done only once the shop had confirmed it.';
  },
};
