import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { NOW } from '@redress/testing';
import { chargeStream } from '../charges/charge';
import { charged, checked } from '../charges/charge.suite';
import { promptIn, recordPrompt } from './prompts';

const event = (type, object) => ({ type, data: { object } });
const prompted = (type) => (charge) => recordPrompt(charge, { type, paymentIds: [] });

it.each([
  ['refund.failed', { id: 're_1', charge: 'ch_1', payment_intent: 'pi_1' }, ['ch_1', 'pi_1']],
  ['charge.refunded', { id: 'ch_1', payment_intent: null }, ['ch_1']],
  ['charge.dispute.created', { id: 'dp_1', charge: 'ch_1' }, ['ch_1']],
  ['refund.updated', { charge: 7 }, []],
  ['refund.updated', null, []],
])('%s with %j names %j', (type, object, ids) =>
  expect(promptIn(event(type, object)).paymentIds).toEqual(ids),
);

it.each([null, [], 'text', {}, event('charge.succeeded', { id: 'ch_1' })])('%j prompts nothing', (body) =>
  expect(promptIn(body)).toBeUndefined(),
);

it('records nothing about a payment that Redress does not know', () =>
  expect(prompted('charge.dispute.created')(chargeStream.initial('ch_x'))).toEqual([]));

it('books a dispute at once', () =>
  expect(charged.when(prompted('charge.dispute.created')).types).toEqual([
    'ChargeDisputed',
    'CheckPrompted',
  ]));

it('checks again when a prompt came while the gateway was being read', () => {
  const twice = charged.after(prompted('refund.created'), prompted('refund.failed'));
  expect([twice.after(checked(1)).dueAt, twice.after(checked(2)).dueAt]).toEqual([NOW, undefined]);
});

const data = process.env.REDRESS_TEST_DATA;

(data ? it : it.skip).each(['charge.refund.updated', 'charge.refunded'])(
  "finds the charge in Stripe's sample of %s",
  (type) => {
    const sample = JSON.parse(readFileSync(join(data, `exports/stripe/event_${type}.json`), 'utf8'));
    expect(promptIn(sample)).toEqual({ type, paymentIds: ['ch_000000000000000000000000'] });
  },
);
