import { EARBUDS, delivered } from '../shop';
import { ensure, type Story } from '../stage';

export const gatewayRejects: Story = {
  name: 'gateway-rejects',
  title: 'The gateway rejects the refund',
  customer: {
    id: 'cus_omar',
    name: 'Omar Haddad',
    // The sandbox rejects refunds of a charge whose id ends in "_declined".
    orders: [
      {
        id: 'ORD-1003',
        paymentId: 'pay_1003_declined',
        items: [EARBUDS],
        shippingFee: 740,
        parcels: [delivered(3)],
      },
    ],
  },
  async play(stage) {
    const { offer } = await stage.say('my earbuds arrived broken');
    ensure(offer?.amount === 8640, 'an offer of 86.40 USD');
    const { tickets } = await stage.say('yes');
    ensure(
      tickets.some(({ cause }) => cause === 'refund_failed'),
      'a ticket for the failed refund',
    );
    await stage.ensureOrder('ORD-1003', 'DELIVERED');
    return 'No money moved, so ORD-1003 stays DELIVERED and a person has the ticket.';
  },
};
