import { CABLE, LAMP, delivered } from '../shop';
import { ensure, ensureRefunded, type Story } from '../stage';

export const lateAgain: Story = {
  name: 'late-again',
  title: 'An express delivery is late again',
  customer: {
    id: 'cus_amara',
    name: 'Amara Obi',
    orders: [
      { id: 'ORD-1020', items: [CABLE], shippingFee: 4000, parcels: [{ ...delivered(14), daysLate: 3 }] },
      { id: 'ORD-1021', items: [LAMP], shippingFee: 4000, parcels: [{ ...delivered(2), daysLate: 2 }] },
    ],
  },
  async play(stage) {
    await stage.say('I paid for express and the lamp came two days late. Again!');
    const view = await stage.say('yes');
    ensureRefunded(view, 4000);
    ensure(
      view.tickets.some(({ kind, status }) => kind === 'recurrence' && status === 'open'),
      'an open recurrence ticket',
    );
    return 'The fee went back while the recurrence ticket is still open.';
  },
};
