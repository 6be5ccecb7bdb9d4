import { NOW, chargeFor, line, shipment } from '@redress/testing';
import { DEFAULT_RULEBOOK } from '../rulebooks/default-rulebook';
import { claiming, mugAndPlate, outside, takenAs, units, variant, withRules } from './claiming.suite';

const defective = claiming('DEFECTIVE');
const changedMind = claiming('CHANGED_MIND');
const hoodie = { items: [line('M', 6000)] };
const variants = [
  variant('M', 6000),
  variant('L', 6000),
  variant('S', 4500),
  variant('XL', 7000),
  variant('XXL', 7000, { available: false }),
  variant('Hat', 6000, { productId: 'hat' }),
];
const swapFor = (sku, order = hoodie, quantity = 1) =>
  changedMind(order, { claim: { wants: 'exchange', exchangeFor: [{ sku, quantity }] }, facts: { variants } });
const wanting = (wants, rest = {}) => ({ ...rest, claim: { wants } });

describe('with no wish', () => {
  it('the refund is offered, beside the remedies that are possible', () => {
    expect(defective(hoodie)).toMatchObject({ amount: 6740, alternatives: ['reshipment', 'store_credit'] });
    expect(defective(hoodie, { facts: { variants } }).alternatives).toEqual([
      'reshipment',
      'exchange',
      'store_credit',
    ]);
  });

  it('a rulebook that lists no remedies offers the refund alone, and refers any other wish', () => {
    const rulebook = { ...DEFAULT_RULEBOOK, remedies: undefined };
    expect(defective(hoodie, { rulebook })).not.toHaveProperty('alternatives');
    expect(defective(hoodie, wanting('store_credit', { rulebook }))).toEqual({ code: 'remedy_not_offered' });
  });
});

describe('an exchange', () => {
  const discountedAndTaxed = { ...hoodie, shipping: { method: 'standard', fee: 0 }, discount: 600, tax: 540 };

  it.each([
    ['L', hoodie, 0, undefined],
    ['S', hoodie, 1500, undefined],
    ['XL', hoodie, 0, 1000],
    ['L', discountedAndTaxed, 0, undefined],
    ['S', discountedAndTaxed, 1485, undefined],
    ['XL', discountedAndTaxed, 0, 1100],
  ])('for %s refunds or states the difference', (sku, order, amount, balanceDue) => {
    const terms = swapFor(sku, order);
    expect(terms).toMatchObject({
      remedy: 'exchange',
      amount,
      balanceDue,
      shipping: 0,
      returnRequired: true,
      sends: [{ sku }],
    });
    expect(terms.parts.map((part) => part.amount)).toEqual(amount > 0 ? [amount] : []);
  });

  it.each([
    ['XXL', 1, 'out_of_stock'],
    ['Hat', 1, 'variant_unknown'],
    ['nothing known', 1, 'variant_unknown'],
    ['L', 2, 'variant_unknown'],
  ])('for %s × %i is denied as %s', (sku, quantity, code) =>
    expect(swapFor(sku, hoodie, quantity)).toEqual({ code }),
  );
});

describe("a line's own discount", () => {
  const onSale = {
    status: 'PENDING',
    fulfilment: 'PENDING',
    shipments: [],
    items: [{ ...line('M', 6000), discount: 5400 }],
    discount: 5400,
  };
  const editFor = (sku) =>
    claiming('CHANGE_ORDER')(onSale, {
      ...units('M'),
      claim: { exchangeFor: [{ sku, quantity: 1 }] },
      facts: { variants },
    });

  it('carries over to another variant', () =>
    expect(editFor('L').sends).toMatchObject([{ sku: 'L', amount: 600 }]));

  it('buys no other product', () => expect(editFor('Hat')).toEqual({ code: 'edit_unclear' }));
});

describe('one entitlement, whichever remedy takes it', () => {
  it('credit and an outside refund together leave only the rest of what was paid', () => {
    const order = { ...mugAndPlate, shipping: { method: 'standard', fee: 0 } };
    const taken = [takenAs('DEFECTIVE', defective(order, wanting('store_credit', units('Mug'))))];
    const charges = (paid) => [chargeFor(paid, outside(300))];
    expect(defective(order, { ...units('Plate'), taken, charges })).toMatchObject({
      amount: 100,
      deducted: 300,
    });
  });

  it.each(['reshipment', 'store_credit'])('a unit that a %s made good is not refunded', (wish) => {
    const taken = [takenAs('DEFECTIVE', defective(hoodie, wanting(wish)))];
    expect(defective(hoodie, { taken })).toEqual({ code: 'already_remedied' });
  });

  it('shipping is not refunded while the customer has goods that were reshipped', () => {
    const taken = [takenAs('DEFECTIVE', defective(mugAndPlate, wanting('reshipment', units('Mug'))))];
    expect(defective(mugAndPlate, { taken })).toMatchObject({ amount: 400, exceptionFor: ['repeat_refund'] });
  });

  it('goods count towards a cap by what was paid for them', () => {
    const rulebook = { ...DEFAULT_RULEBOOK, caps: { perCustomerDays: 30, perRefund: { USD: 5000 } } };
    expect(defective(hoodie, wanting('reshipment', { rulebook }))).toMatchObject({
      amount: 0,
      exceptionFor: ['refund_cap'],
    });
  });
});

describe('a missing or wrong item', () => {
  const missing = claiming('MISSING_ITEM');

  it('must be named, unless the order has one unit', () => {
    expect(missing(mugAndPlate)).toEqual({ code: 'items_not_named' });
    expect(missing(hoodie)).toMatchObject({ amount: 6740, returnRequired: false, exceptionFor: [] });
  });

  it('needs a manager from `keepItemsUnder` up', () =>
    expect(claiming('WRONG_ITEM')({ items: [line('Blender', 10_000)] }).exceptionFor).toEqual([
      'unproven_value',
    ]));

  it("sends a customer's fourth unproven claim to a manager, and counts no defect whose goods came back", () => {
    const elsewhere = (reason, order) => ({
      ...takenAs(reason, claiming(reason)({ id: 'other', ...order })),
      takenAt: NOW,
    });
    const two = [elsewhere('WRONG_ITEM', hoodie), elsewhere('DEFECTIVE', hoodie)];
    const returned = elsewhere('DEFECTIVE', { items: [line('Blender', 10_000)] });
    expect(missing(hoodie, { taken: [...two, returned] }).exceptionFor).toEqual([]);
    expect(missing(hoodie, { taken: [...two, two[0]] }).exceptionFor).toEqual(['unproven_often']);
  });
});

describe('a change to a pending order', () => {
  const pending = { ...mugAndPlate, status: 'PENDING', fulfilment: 'PENDING', shipments: [] };
  const edit = claiming('CHANGE_ORDER');
  const readdress = (order, rest) =>
    claiming('CHANGE_ADDRESS')(order, { claim: { addressDigest: 'd' }, ...rest });
  const withoutPlate = takenAs('CHANGE_ORDER', edit(pending, units('Plate')));

  it('refunds the lines that come off', () =>
    expect(withoutPlate).toMatchObject({ remedy: 'order_edit', amount: 400, shipping: 0 }));

  it('is refused once the order has left, and referred if it would leave nothing', () => {
    expect([edit(mugAndPlate, units('Plate')), readdress(mugAndPlate)]).toEqual(
      Array(2).fill({ code: 'not_changeable' }),
    );
    expect(edit({ ...pending, ...hoodie }, units('M'))).toEqual({ code: 'edit_unclear' });
  });

  it('holds up other claims until the shop has answered, and then counts once', () => {
    const taken = [withoutPlate];
    expect(claiming('CANCEL')(pending, { taken })).toEqual({ code: 'edit_under_way' });
    const edited = {
      ...pending,
      items: [line('Mug', 600)],
      shopActions: [{ quoteId: withoutPlate.id, kind: 'edit_lines', done: true }],
    };
    const charges = (order) => [chargeFor(order, { amount: 1740 })];
    expect(claiming('CANCEL')(edited, { taken, charges }).amount).toBe(1340);
  });

  it('of address counts towards no limit', () => {
    const rulebook = { ...DEFAULT_RULEBOOK, caps: { perCustomerDays: 30, perCustomer: { EUR: 1 } } };
    const change = readdress(pending, { rulebook, taken: [withoutPlate] });
    expect(change).toMatchObject({ remedy: 'address_change', exceptionFor: [] });
    expect(
      edit(pending, { ...units('Plate'), taken: [takenAs('CHANGE_ADDRESS', change)] }).exceptionFor,
    ).toEqual([]);
  });
});

describe('staff', () => {
  const rulebook = withRules({ GOODWILL: { limits: [{ staff: 'noor', upTo: { USD: 8000 } }] } });
  const goodwill = (claim) => claiming('GOODWILL')(hoodie, { rulebook, claim });

  it('offer goodwill within their own limit and what is left on the order', () => {
    expect(goodwill({ staff: 'noor', amount: 500 })).toMatchObject({
      amount: 500,
      items: [],
      needsConsent: true,
    });
    expect(goodwill({ staff: 'noor', amount: 8001 })).toEqual({ code: 'over_staff_limit' });
    expect(goodwill({ staff: 'noor', amount: 7000 })).toEqual({ code: 'more_than_left' });
    expect(goodwill({ staff: 'kim', amount: 1 })).toEqual({ code: 'over_staff_limit' });
    expect(goodwill({ amount: 1 })).toEqual({ code: 'no_rule' });
  });

  it('ask a manager to grant what the window denies, and nothing else', () => {
    const old = { ...hoodie, shipments: [shipment('delivered', 40)] };
    const claim = { staff: 'noor', waiveWindow: true };
    expect(changedMind(old)).toMatchObject({ code: 'outside_window' });
    expect(changedMind(old, { claim })).toMatchObject({ amount: 6000, exceptionFor: ['outside_window'] });
    expect(changedMind(hoodie, { claim }).exceptionFor).toEqual([]);
  });
});

it('a final sale is refused for a change of mind, and covered for a defect', () => {
  const order = { items: [{ ...line('Mug', 600), finalSale: true }, line('Plate', 400)] };
  expect(changedMind(order, units('Mug'))).toEqual({ code: 'final_sale' });
  expect(changedMind(order).items).toMatchObject([{ sku: 'Plate' }]);
  expect(defective(order, units('Mug')).amount).toBe(600);
});
