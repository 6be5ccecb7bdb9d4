import { LAMP, MUGS, delivered } from '../shop';
import { ensureRefunded, type Story } from '../stage';

export const someItems: Story = {
  name: 'some-items',
  title: 'One mug of two is cracked',
  customer: {
    id: 'cus_defne',
    name: 'Defne Demir',
    orders: [{ id: 'ORD-1060', items: [LAMP, MUGS], shippingFee: 590, parcels: [delivered(2)] }],
  },
  async play(stage) {
    await stage.say('one mug is cracked');
    ensureRefunded(await stage.say('yes please'), 1400);
    await stage.ensureOrder('ORD-1060', 'PARTIALLY_REFUNDED');
    return 'Only that mug was refunded, and ORD-1060 is PARTIALLY_REFUNDED.';
  },
};
