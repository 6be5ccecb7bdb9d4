import { CABLE, EARBUDS, IN_TRANSIT, delivered } from '../shop';
import { ensure, type Story } from '../stage';

export const deadEarbud: Story = {
  name: 'dead-earbud',
  title: 'A dead earbud is refunded',
  customer: {
    id: 'cus_maya',
    name: 'Maya Lindqvist',
    orders: [
      { id: 'ORD-1001', items: [EARBUDS], shippingFee: 740, parcels: [delivered(3)] },
      { id: 'ORD-1002', items: [CABLE], shippingFee: 300, parcels: [IN_TRANSIT] },
    ],
  },
  async play(stage) {
    const asked = await stage.say('refund my order');
    ensure(asked.status === 'awaiting_customer' && !asked.offer, 'a question about which order');
    const { offer } = await stage.say('the earbuds. the left one is dead');
    ensure(offer?.amount === 8640 && !offer.returnRequired, 'an offer of 86.40 USD with no return');
    const { refunds } = await stage.say('yes please');
    ensure(refunds.length === 1 && refunds[0]?.status === 'succeeded', 'one refund, accepted by the gateway');
    await stage.ensureOrder('ORD-1001', 'REFUNDED');
    return 'The gateway accepted, and only then did ORD-1001 become REFUNDED.';
  },
};
