import { StripeStandIn } from '@redress/testing';
import { pino } from 'pino';
import { StripeGateway } from './stripe.gateway';

it.each(['id', 'paymentIntent'])('pays only in the currency of the charge, named by its %s', async (key) => {
  const stripe = await StripeStandIn.start();
  try {
    const config = { apiKey: stripe.apiKey, origin: new URL(stripe.url), settlementTime: '5 days' };
    const gateway = new StripeGateway(config, pino({ level: 'silent' }));
    const charge = stripe.capture({ amount: 11_000, currency: 'CAD' });
    const refund = (currency) => gateway.refund({ id: 'r1', paymentId: charge[key], amount: 8000, currency });
    expect(await refund('USD')).toEqual({ kind: 'rejected', cause: 'currency_differs' });
    expect(charge.createCalls).toBe(0);
    expect(await refund('CAD')).toMatchObject({ kind: 'answered' });
  } finally {
    await stripe.close();
  }
});

describe('with a charge', () => {
  let stripe, charge;
  const gatewayWith = (apiKey = stripe.apiKey) =>
    new StripeGateway(
      { apiKey, origin: new URL(stripe.url), settlementTime: '5 days' },
      pino({ level: 'silent' }),
    );
  const refund = () => gatewayWith().refund({ id: 'r1', paymentId: charge.id, amount: 800, currency: 'USD' });

  beforeEach(async () => {
    stripe = await StripeStandIn.start();
    charge = stripe.capture({ amount: 11_000, currency: 'USD' });
  });
  afterEach(() => stripe.close());

  it('sends a refund once, though the connection is cut', async () => {
    charge.failNext('reset_after_commit');
    expect(await refund()).toEqual({ kind: 'unknown' });
    expect(charge).toMatchObject({ createCalls: 1, amountRefunded: 800 });
  });

  it.each(['id', 'paymentIntent'])(
    'gives no reading of a payment that it cannot see by its %s',
    async (key) => {
      charge.hidden = true;
      await expect(gatewayWith().read(charge[key])).rejects.toMatchObject({ obstacle: 'payment_not_found' });
    },
  );

  it('names the setting when the key is refused', () =>
    expect(gatewayWith('sk_test_wrong').read(charge.id)).rejects.toMatchObject({
      obstacle: 'key_refused',
      message: expect.stringContaining('STRIPE_API_KEY'),
    }));

  it.each([
    [{ newRefundsAre: 'requires_action' }, 'customer'],
    [{ balanceIsLow: true }, 'balance'],
    [{ newRefundsAre: 'pending' }, undefined],
  ])('tells what a refund waits for: %j', async (setting, waitsFor) => {
    Object.assign(charge, setting);
    expect(await refund()).toMatchObject({ refund: { status: 'pending', waitsFor } });
  });
});
