import { CABLE, EARBUDS } from '../shop';
import { ensure, type Story } from '../stage';

export const deadEarbud: Story = {
  title: 'A dead earbud is refunded',
  customer: {
    id: 'cus_maya',
    name: 'Maya Lindqvist',
    orders: [
      { id: 'ORD-1001', paymentId: 'pay_1001', items: [EARBUDS], shippingFee: 740, deliveredDaysAgo: 3 },
      { id: 'ORD-1002', paymentId: 'pay_1002', items: [CABLE], shippingFee: 300 },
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
