import { LAMP } from '../shop';
import { ensureRefunded, type Story } from '../stage';

export const lostParcel: Story = {
  name: 'lost-parcel',
  title: 'The carrier loses a parcel',
  customer: {
    id: 'cus_jonas',
    name: 'Jonas Weber',
    orders: [{ id: 'ORD-1030', items: [LAMP], shippingFee: 590, parcels: [{ status: 'lost', daysAgo: 2 }] }],
  },
  async play(stage) {
    await stage.say('my lamp never arrived');
    ensureRefunded(await stage.say('go ahead'), 4040);
    await stage.ensureOrder('ORD-1030', 'REFUNDED');
    return "The carrier's own report was the proof, so lamp and shipping were refunded.";
  },
};
