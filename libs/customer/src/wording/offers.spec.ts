import { aQuote } from '@redress/testing';
import { offer } from './offers';

it.each([
  [{ reason: 'DEFECTIVE' }, ['offer_items_and_shipping', 'offer_needs_no_return']],
  [{ reason: 'DEFECTIVE', returnRequired: true }, ['offer_items_and_shipping', 'offer_needs_return']],
  [
    { reason: 'CHANGED_MIND', returnRequired: true, shipping: 0, deducted: 100 },
    ['offer_items', 'offer_deduction', 'offer_needs_return'],
  ],
  [{ reason: 'CANCEL', deducted: 100 }, ['offer_cancellation', 'offer_deduction']],
  [{ reason: 'LATE_DELIVERY' }, ['offer_delivery_fee']],
])('words each step of %j once', (change, templates) => {
  const names = offer(aQuote(change)).body.map(({ name }) => name);
  expect(names.filter((name) => name.startsWith('offer_'))).toEqual(templates);
});
