import { asOffer, bottomLineOf, objectOf, stepsIn, worthIn } from './offers';

const medium = { sku: 'm', name: 'Hoodie (M)', quantity: 1, amount: 5000 };
const large = { sku: 'l', name: 'Hoodie (L)', quantity: 1, amount: 5500 };
const offer = (terms) =>
  asOffer({ reason: 'DEFECTIVE', orderId: 'o1', items: [medium], amount: 0, currency: 'USD', ...terms });

it.each([
  [
    { remedy: 'refund', amount: 5000, returnRequired: true },
    ['The goods come back', '50.00 USD is refunded'],
    ['Refund', 5000],
  ],
  [
    { remedy: 'exchange', sends: [large], balanceDue: 500, returnRequired: true },
    ['The goods come back', 'The shop sends 1 × Hoodie (L)'],
    ['The customer pays the shop', 500],
  ],
  [
    { remedy: 'reshipment', sends: [medium] },
    ['The shop sends 1 × Hoodie (M)'],
    ['Nothing to pay or refund', 0],
  ],
  [
    { remedy: 'store_credit', credit: 5000 },
    ['The shop gives 50.00 USD of store credit'],
    ['Store credit', 5000],
  ],
  [
    { remedy: 'order_edit', amount: 5000 },
    ['The shop takes 1 × Hoodie (M) off the order', '50.00 USD is refunded'],
    ['Refund', 5000],
  ],
])('words the plan and the bottom line of %j', (terms, steps, bottomLine) => {
  expect(stepsIn(offer(terms))).toEqual(steps);
  expect(bottomLineOf(offer(terms))).toEqual(bottomLine);
});

it.each([
  [{ remedy: 'refund', amount: 5740 }, '57.40 USD', '57.40 USD'],
  [{ remedy: 'exchange', sends: [large] }, 'the exchange', '50.00 USD'],
  [{ remedy: 'address_change', items: [], currency: 'XXX' }, 'the address change', undefined],
])('names %j, and its worth', (terms, object, worth) =>
  expect([objectOf(offer(terms)), worthIn(offer(terms))]).toEqual([object, worth]),
);
