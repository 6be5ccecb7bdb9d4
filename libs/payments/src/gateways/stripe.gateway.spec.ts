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
