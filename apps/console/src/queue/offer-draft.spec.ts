import { draftFor, lackOf, offerIn } from './offer-draft';

const mug = { sku: 'mug', name: 'Mug', quantity: 1 };
const order = { id: 'o1', currency: 'USD', items: [mug, { sku: 'pot', name: 'Pot', quantity: 1 }, mug] };
const typed = {
  quantities: { mug: '2', pot: '0' },
  variants: { mug: ' mug-red ', pot: 'pot-red' },
  address: { line1: '1 Quay', city: 'Cork', postalCode: '', country: 'ie' },
  amount: '258.71',
  waiveWindow: true,
};
const items = [{ sku: 'mug', quantity: 2 }];
const exchangeFor = [{ sku: 'mug-red', quantity: 2 }];

it.each([
  ['DEFECTIVE', undefined, { items, waiveWindow: true }],
  ['DEFECTIVE', 'exchange', { items, exchangeFor, waiveWindow: true }],
  ['NOT_RECEIVED', 'reshipment', {}],
  ['CHANGE_ORDER', undefined, { items, exchangeFor }],
  ['CHANGE_ADDRESS', undefined, { address: { ...typed.address, country: 'IE' } }],
  ['GOODWILL', undefined, { amount: 25_871 }],
])('sends for %s and the wish %s only what belongs to them', (reason, wants, rest) =>
  expect(offerIn({ ...typed, reason, wants }, order)).toEqual({ reason, wants, orderId: 'o1', ...rest }),
);

it("starts from the ticket's own units, and from none where it names none", () => {
  const offer = { reason: 'DEFECTIVE', orderId: 'o1', items: [mug] };
  expect(offerIn(draftFor({ offer }), order).items).toEqual([{ sku: 'mug', quantity: 1 }]);
  expect(lackOf(offerIn(draftFor({}), order))).toBe('Choose at least one item.');
  expect(offerIn(draftFor({}), { ...order, items: [mug] }).items).toEqual([{ sku: 'mug', quantity: 1 }]);
});
