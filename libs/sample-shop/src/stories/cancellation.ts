import { EARBUDS } from '../shop';
import { ensureRefunded, type Story } from '../stage';

export const cancellation: Story = {
  name: 'cancellation',
  title: 'An order is cancelled in time',
  customer: {
    id: 'cus_lucia',
    name: 'Lucia Ferraro',
    orders: [{ id: 'ORD-1040', items: [EARBUDS], shippingFee: 740, parcels: [] }],
  },
  async play(stage) {
    await stage.say('please cancel my order');
    ensureRefunded(await stage.say('yes'), 8640);
    await stage.ensureOrder('ORD-1040', 'CANCELLED');
    return 'ORD-1040 was cancelled first, and only then refunded.';
  },
};
