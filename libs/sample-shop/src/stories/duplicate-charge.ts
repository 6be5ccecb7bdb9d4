import { ago } from '../shop';
import { ensure, ensureRefunded, type Story } from '../stage';

export const duplicateCharge: Story = {
  name: 'duplicate-charge',
  title: 'A subscription is charged twice',
  customer: { id: 'cus_tomas', name: 'Tomas Novak', orders: [] },
  async play(stage) {
    const charge = {
      customerId: this.customer.id,
      amount: 2900,
      currency: 'USD',
      description: 'Monthly plan',
    };
    await stage.as.shop.submit('PUT /v1/payments/{id}', {
      path: { id: 'pay_first' },
      body: { ...charge, capturedAt: ago(1 + 1 / 24) },
    });
    await stage.as.shop.submit('PUT /v1/payments/{id}', {
      path: { id: 'pay_later' },
      body: { ...charge, capturedAt: ago(1) },
    });
    stage.aside('Shop', 'charged 29.00 USD for "Monthly plan" twice, an hour apart');
    const view = await stage.say('I was charged twice for my subscription');
    ensureRefunded(view, 2900);
    ensure(view.refunds[0]?.paymentId === 'pay_later', 'the later charge to be refunded');
    return 'The later charge went back, and the rule needed no approval.';
  },
};
