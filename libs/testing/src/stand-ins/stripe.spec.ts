import Stripe from 'stripe';
import { until } from '../until';
import { StripeStandIn } from './stripe';
import type { StripeCharge } from './stripe-charge';

describe('the Stripe stand-in, through the official SDK', () => {
  let standIn: StripeStandIn;
  let sdk: Stripe;
  let charge: StripeCharge;
  const refund = (amount?: number, key = 'first') =>
    sdk.refunds.create(
      { charge: charge.id, amount, metadata: { ours: key } },
      { idempotencyKey: charge.id + key },
    );

  beforeAll(async () => {
    standIn = await StripeStandIn.start();
    const { hostname: host, port } = new URL(standIn.url);
    sdk = new Stripe(standIn.apiKey, {
      protocol: 'http',
      host,
      port,
      maxNetworkRetries: 0,
      telemetry: false,
    });
  });
  beforeEach(() => {
    charge = standIn.capture({ amount: 1000, currency: 'USD' });
  });
  afterAll(() => standIn.close());

  it('replays the first answer to a key, even when its status is stale', async () => {
    const first = await refund(400);
    charge.changeStatus(first.id, 'failed');
    expect(await refund(400)).toMatchObject({
      id: first.id,
      status: 'succeeded',
      metadata: { ours: 'first' },
    });
    expect(await sdk.refunds.retrieve(first.id)).toMatchObject({ status: 'failed' });
    expect(charge).toMatchObject({ createCalls: 2, amountRefunded: 0 });
  });

  it('refuses a key with other parameters', async () => {
    await refund(400);
    await expect(refund(300)).rejects.toMatchObject({ type: 'StripeIdempotencyError' });
  });

  it('answers 409 while the first request is in flight', async () => {
    const release = charge.hold();
    const first = refund(400);
    await until('the first call', () => charge.createCalls);
    await expect(refund(400)).rejects.toMatchObject({ statusCode: 409, code: 'idempotency_key_in_use' });
    release();
    expect(await first).toMatchObject({ amount: 400 });
  });

  it('pays again once it has forgotten the key', async () => {
    await refund(400);
    standIn.forgetKeysOf(charge);
    await refund(400);
    expect(await sdk.charges.retrieve(charge.id)).toMatchObject({ amount_refunded: 800, refunded: false });
  });

  it('refunds all that is left when no amount is given, and never more', async () => {
    charge.refundOutside(300);
    await expect(refund(701, 'too much')).rejects.toMatchObject({ statusCode: 400 });
    expect(await refund()).toMatchObject({ amount: 700 });
    await expect(refund(1, 'more')).rejects.toMatchObject({ code: 'charge_already_refunded' });
  });

  it.each([
    ['error_before_commit', 0],
    ['error_after_commit', 400],
  ] as const)('repeats the 500 of an %s', async (fault, amountRefunded) => {
    charge.failNext(fault);
    await expect(refund(400)).rejects.toMatchObject({ statusCode: 500 });
    await expect(refund(400)).rejects.toMatchObject({ statusCode: 500 });
    expect(charge.amountRefunded).toBe(amountRefunded);
  });

  it('does not keep a 429 under the key', async () => {
    charge.failNext('rate_limit');
    await expect(refund(400)).rejects.toMatchObject({ type: 'StripeRateLimitError' });
    expect(await refund(400)).toMatchObject({ status: 'succeeded' });
  });

  it('lists newest first, ten to a page', async () => {
    const booked = Array.from({ length: 25 }, () => charge.refundOutside(1).id);
    const listed = await sdk.refunds
      .list({ payment_intent: charge.paymentIntent })
      .autoPagingToArray({ limit: 99 });
    expect(listed.map(({ id }) => id)).toEqual(booked.reverse());
    expect(charge.lookUps).toBe(3);
  });

  it('fails the look-ups of one charge and of no other', async () => {
    charge.lookUpsFail = true;
    const other = standIn.capture({ amount: 5, currency: 'USD' });
    await expect(sdk.refunds.list({ charge: charge.id })).rejects.toMatchObject({ statusCode: 500 });
    expect(await sdk.refunds.list({ charge: other.id })).toMatchObject({ data: [] });
  });

  it('signs webhooks that the SDK accepts', () => {
    const outside = charge.refundOutside(100);
    const { body, headers } = standIn.webhook('refund.created', outside);
    const event = sdk.webhooks.constructEvent(body, headers['stripe-signature'], standIn.webhookSecret);
    expect(event).toMatchObject({ type: 'refund.created', data: { object: outside } });
  });
});
