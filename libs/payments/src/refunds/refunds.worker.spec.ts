import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { HOUR, MINUTE, SECOND, plus } from '@redress/contracts';
import { DataFolder, Rollbacks, Runtime } from '@redress/event-store';
import { NOW, StripeStandIn, until } from '@redress/testing';
import { pino } from 'pino';
import { facts, read, request, theirs } from '../charges/charge.suite';
import { Charges } from '../charges/charges.store';
import { paymentsEvents } from '../events';
import { Gateways } from '../gateways/gateways';
import { StripeGateway } from '../gateways/stripe/stripe.gateway';
import { linesOf } from './ledger';
import { RefundsWorker } from './refunds.worker';
import { StopSwitch } from './stop-switch.client';

const cause = { actor: 'test' };
let stripe, path, now, warnings, askPolicy, stop;

const policySays = (paymentsStopped) =>
  askPolicy.mockResolvedValue({ rulebook: { mode: 'live', paymentsStopped } });

async function start() {
  const folder = new DataFolder(path);
  const logger = pino({ level: 'warn' }, { write: (line) => warnings.push(line) });
  const runtime = new Runtime(paymentsEvents, await folder.storageOf('payments'), { now: () => now }, logger);
  const charges = new Charges(runtime);
  const gateway = new StripeGateway(
    { apiKey: stripe.apiKey, origin: new URL(stripe.url), settlementTime: '5 days' },
    logger,
  );
  const rollbacks = new Rollbacks(runtime);
  new RefundsWorker(
    runtime,
    charges,
    new Gateways(gateway),
    new StopSwitch(runtime, { ask: askPolicy }, rollbacks),
    rollbacks,
  );
  await runtime.start();
  stop = () => runtime.stop().then(() => folder.close());
  const typesOf = async ({ id }) =>
    (await runtime.storage.events.readStream(`charge-${id}`, 0)).map(({ type }) => type);
  const recorded = (charge, type) => until(type, async () => (await typesOf(charge)).includes(type));
  async function authorize(charge, knownCharges = []) {
    await charges.record(charge.id, facts, cause);
    await charges.decide(charge.id, cause, request({ amount: 4000, knownCharges }));
  }
  return { charges, typesOf, recorded, authorize };
}

beforeEach(async () => {
  stripe = await StripeStandIn.start();
  path = mkdtempSync(join(tmpdir(), 'redress-'));
  [now, warnings, askPolicy] = [NOW, [], jest.fn()];
  policySays(false);
});

afterEach(async () => {
  await stop();
  await stripe.close();
  rmSync(path, { recursive: true });
});

it('finds a refund whose answer was lost, after a restart 25 hours later', async () => {
  const charge = stripe.capture(facts);
  charge.failNext('error_after_commit');
  const before = await start();
  await before.authorize(charge);
  await before.recorded(charge, 'RefundUnconfirmed');
  await stop();
  now = plus(now, 25 * HOUR);
  stripe.forgetKeysOf(charge);
  await (await start()).recorded(charge, 'RefundAccepted');
  expect(charge).toMatchObject({ createCalls: 1, amountRefunded: 4000 });
});

it('pays nothing until Policy answers', async () => {
  const charge = stripe.capture(facts);
  askPolicy.mockRejectedValue(new Error('no answer'));
  const { authorize, recorded } = await start();
  await authorize(charge);
  await until('the failure', () => warnings.length);
  expect(charge.createCalls).toBe(0);
  policySays(false);
  now = plus(now, MINUTE);
  await recorded(charge, 'RefundAccepted');
});

it('holds a refund with no further event, warning or call to the gateway, and then pays it', async () => {
  const charge = stripe.capture(facts);
  policySays(true);
  const { authorize, recorded, typesOf } = await start();
  await authorize(charge);
  await recorded(charge, 'RefundHeld');
  const { lookUps } = charge;
  await until('Policy to be asked again', () => ((now = plus(now, HOUR)), askPolicy.mock.calls.length > 3));
  expect(await typesOf(charge)).toEqual(['ChargeRecorded', 'RefundRequested', 'RefundHeld']);
  expect([warnings, charge.lookUps, charge.createCalls]).toEqual([[], lookUps, 0]);
  policySays(false);
  await until('the refund', () => ((now = plus(now, SECOND)), charge.amountRefunded));
});

it.each([
  ['readOnly', 'key_refused'],
  ['hidden', 'payment_not_found'],
])('holds a refund while the charge is %s to the key, and then pays it once', async (fault, heldBy) => {
  const charge = Object.assign(stripe.capture(facts), { [fault]: true });
  const { charges, authorize, recorded, typesOf } = await start();
  await authorize(charge);
  await recorded(charge, 'RefundObstructed');
  expect(linesOf(await charges.load(charge.id))).toMatchObject([{ status: 'requested', held: true, heldBy }]);
  await until('the warning', () => warnings.join().includes('STRIPE_API_KEY'));
  charge[fault] = false;
  await until('the refund', async () => {
    if (charge.amountRefunded === 0) now = plus(now, 2 * 24 * HOUR);
    return (await typesOf(charge)).includes('RefundAccepted');
  });
  expect(charge.refunds).toMatchObject([{ amount: 4000 }]);
});

it("pays although the gateway does not show the order's other charge", async () => {
  const [charge, elsewhere] = [stripe.capture(facts), Object.assign(stripe.capture(facts), { hidden: true })];
  const { charges, authorize, recorded } = await start();
  await charges.record(elsewhere.id, facts, cause);
  await authorize(charge, [{ paymentId: elsewhere.id, outsideRefundIds: [] }]);
  await recorded(charge, 'RefundAccepted');
  expect(charge.amountRefunded).toBe(4000);
});

it('moves on from a check of a payment that the gateway no longer shows', async () => {
  const charge = stripe.capture(facts);
  const { charges, authorize, recorded } = await start();
  await authorize(charge);
  await recorded(charge, 'RefundAccepted');
  charge.hidden = true;
  now = plus(now, 25 * HOUR);
  await recorded(charge, 'ChargeChecked');
  expect(linesOf(await charges.load(charge.id))).toMatchObject([{ status: 'succeeded' }]);
  expect(warnings.join()).toContain('STRIPE_API_KEY');
});

it('does not refund a duplicate when the charge that is kept is disputed', async () => {
  const [kept, duplicate] = [stripe.capture(facts), stripe.capture(facts)];
  kept.dispute();
  const { charges, authorize, recorded } = await start();
  await charges.record(kept.id, facts, cause);
  await authorize(duplicate, [{ paymentId: kept.id, outsideRefundIds: [] }]);
  await recorded(duplicate, 'RefundFailed');
  expect([duplicate.createCalls, (await charges.load(kept.id)).disputed]).toEqual([0, true]);
});

it.each(['its own charge', "the order's other charge"])(
  'does not pay once an outside refund of %s is booked between the look-up and the attempt',
  async (which) => {
    const [charge, other] = [stripe.capture(facts), stripe.capture(facts)];
    const { charges, authorize, recorded } = await start();
    askPolicy.mockImplementation(async () => {
      await charges.proceed((which === 'its own charge' ? charge : other).id, read(theirs()));
      return { rulebook: { mode: 'live', paymentsStopped: false } };
    });
    await charges.record(other.id, facts, cause);
    await authorize(charge, [{ paymentId: other.id, outsideRefundIds: [] }]);
    await recorded(charge, 'RefundFailed');
    expect(charge.createCalls).toBe(0);
  },
);

it('goes on holding a refund, with no warning, when payments stop again during its look-up', async () => {
  const charge = stripe.capture(facts);
  policySays(true);
  const { authorize, recorded } = await start();
  await authorize(charge);
  await recorded(charge, 'RefundHeld');
  const asked = askPolicy.mock.calls.length;
  askPolicy.mockResolvedValueOnce({ rulebook: { mode: 'live', paymentsStopped: false } });
  await until(
    'Policy to be asked thrice',
    () => ((now = plus(now, HOUR)), askPolicy.mock.calls.length > asked + 2),
  );
  expect([warnings, charge.createCalls]).toEqual([[], 0]);
});
