import { refundPartsOf, taxContentOf } from './refund-parts';

const order = {
  items: [
    { sku: 'BOOT', name: 'Boots', quantity: 2, unitPrice: 10_000, tax: 1600 },
    { sku: 'BREAD', name: 'Bread', quantity: 1, unitPrice: 400, tax: 0 },
  ],
  shipping: { fee: 1000, tax: 80 },
  discount: 0,
  tax: 1680,
};
const boot = { sku: 'BOOT', quantity: 1, amount: 10_800 };
const partsOf = (change, of = order) => {
  const offer = { items: [boot], shipping: 0, amount: 10_800, ...change };
  return refundPartsOf(offer, taxContentOf(of, offer));
};

describe("a refund's tax and shipping", () => {
  it.each([
    ['a taxed unit', {}, { tax: 800, shipping: 0 }],
    ['an untaxed one', { items: [{ sku: 'BREAD', amount: 400 }], amount: 400 }, { tax: 0, shipping: 0 }],
    ['half of the shipping', { items: [], shipping: 540, amount: 540 }, { tax: 40, shipping: 540 }],
    ["an exchange's difference", { remedy: 'exchange', amount: 2160 }, { tax: 160, shipping: 0 }],
    ['goodwill', { items: [], amount: 500 }, { shipping: 0 }],
    ['what an outside refund left', { shipping: 1080, deducted: 2000, amount: 9880 }, {}],
  ])('of %s', (_, offer, parts) => expect(partsOf(offer)).toEqual(parts));

  it('finds the tax inside the prices', () => {
    const items = [{ sku: 'BOOT', name: 'Boots', quantity: 1, unitPrice: 12_000 }];
    const included = { items, shipping: { fee: 600 }, discount: 0, tax: 2100, taxIncluded: true };
    expect(partsOf({ items: [{ ...boot, amount: 12_000 }], amount: 12_000 }, included).tax).toBe(2000);
  });
});
