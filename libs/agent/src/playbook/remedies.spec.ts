import { Rulebook, parse } from '@redress/contracts';
import { aQuote, line } from '@redress/testing';
import { recordVariants } from '../sessions/evidence';
import { modelCalls, playbookStep, policyRules, told } from '../sessions/session.suite';
import { UNSENT, choicesAfter, holding, moveAfter, outcomeOf } from './playbook.suite';

const WINDOW = { windowDays: 30, keepItemsUnder: { USD: 10_000 } };
const RULES = { DEFECTIVE: WINDOW, CHANGED_MIND: WINDOW, CANCEL: {}, NOT_RECEIVED: {} };
const policyOf = (changes) => ({
  version: 1,
  rulebook: parse(Rulebook, { offerValidHours: 24, returnWithinDays: 30, maxRefundsPerOrder: 1, ...changes }),
});
const policy = policyOf({
  rules: {
    ...RULES,
    MISSING_ITEM: WINDOW,
    WRONG_ITEM: WINDOW,
    CHANGE_ORDER: {},
    CHANGE_ADDRESS: {},
    GOODWILL: { limits: [{ staff: 'ann', upTo: { USD: 500 } }] },
  },
  remedies: {
    DEFECTIVE: ['refund', 'reshipment', 'exchange', 'store_credit'],
    WRONG_ITEM: ['refund', 'reshipment'],
    CHANGED_MIND: ['refund', 'exchange', 'store_credit'],
  },
});

const one = (sku) => [{ sku, quantity: 1 }];
const orders = [
  holding('o1', [line('Hoodie', 4000), { ...line('Mug', 900), quantity: 4 }]),
  holding('o2', [line('Kettle', 3000), line('Toaster', 4000)], UNSENT),
];
const on = { orders, charges: [], policy };
const off = { ...on, policy: policyOf({ rules: RULES }) };
const HOODIE = { reason: 'DEFECTIVE', orderId: 'o1', items: one('Hoodie') };
const TOASTER = { reason: 'CHANGE_ORDER', orderId: 'o2', items: one('Toaster') };
const ADDRESS = { line1: '4 Elm Row', city: 'Leeds', postalCode: 'LS1 4AB', country: 'GB' };

const variant = (size, available = true) => ({
  sku: size === 'M' ? 'Hoodie' : `Hoodie-${size}`,
  name: `Hoodie (${size})`,
  productId: 'p1',
  price: 4000,
  currency: 'USD',
  available,
});
const VARIANTS = [variant('S'), variant('M'), variant('L'), variant('XL', false)];
const stocked = (variants) => (session) =>
  recordVariants(session, session.turn.number, { orderId: 'o1', variants });
const lastOf = ({ events }) => events.at(-1).data;

describe('where the rulebook has the remedy', () => {
  it.each([
    ['The hoodie is torn, I want a replacement', { ...HOODIE, wants: 'reshipment' }],
    ['The hoodie is torn. Can I get store credit?', { ...HOODIE, wants: 'store_credit' }],
    ['The hoodie is torn, refund please', { ...HOODIE, wants: 'refund' }],
    ['The hoodie is torn', HOODIE],
    ['you sent me the wrong hoodie', { ...HOODIE, reason: 'WRONG_ITEM' }],
    ['the hoodie was not in the box', { ...HOODIE, reason: 'MISSING_ITEM' }],
    ['cancel the toaster', TOASTER],
    ['please remove the toaster', TOASTER],
    ['remove the kettle and the toaster', { reason: 'CANCEL', orderId: 'o2' }],
  ])('%j is claimed', (text, claim) => expect(moveAfter(text, on).claim).toEqual(claim));

  it.each([
    ['I want a replacement for the hoodie', 'ask: topic'],
    ['The new one is torn', 'ask: topic'],
    ['The hoodie is torn, it was a replacement', 'ask: wish'],
    [['hi', 'The hoodie is torn, I have a voucher'], 'ask: wish'],
    ['The hoodie is torn, I want a refund and a replacement', 'ask: wish'],
    ['I ordered the wrong hoodie', 'ask: topic'],
    ['my order is missing', 'ask: topic'],
    ['the hoodie came without the zip', 'ask: topic'],
    ['add a toaster', 'ask: topic'],
    ['you sent me the wrong mugs', 'ask: quantity'],
    [['One mug is broken. Another one is cracked.', { picks: { wants: 'refund' } }], 'ask: items'],
    [['change the toaster', { picks: TOASTER }], 'ask: wish'],
    ['The hoodie is too small, I want a replacement', 'person: replacement'],
    [
      ['I want an exchange', { picks: { ...HOODIE, items: [...one('Hoodie'), ...one('Mug')] } }],
      'person: exchange',
    ],
    ['I need to change my delivery address', 'person: change_address'],
  ])('%j gets "%s"', (messages, outcome) => expect(outcomeOf(messages, on)).toBe(outcome));

  it('takes no wish for one item to be for another', () =>
    expect(
      outcomeOf(
        [
          'The hoodie is torn, please replace it. A mug is cracked.',
          { picks: { ...HOODIE, items: one('Mug') } },
        ],
        on,
      ),
    ).toBe('ask: wish'));

  it('keeps a wish while it asks what is wrong', () =>
    expect(
      moveAfter(['I want a replacement for the hoodie', { picks: { reason: 'DEFECTIVE' } }], on).claim,
    ).toEqual({
      ...HOODIE,
      wants: 'reshipment',
    }));

  it('takes what is missing from a parcel of one unit for a part', () =>
    expect(
      outcomeOf(['no cord', { picks: { reason: 'MISSING_ITEM' } }], {
        ...on,
        orders: [holding('o1', [line('Lamp', 900)])],
      }),
    ).toBe('person: missing_item'));

  it('passes on a structured address, sealed', () => {
    const request = {
      ...on,
      complaint: { reason: 'CHANGE_ADDRESS' },
      personal: { text: '', address: ADDRESS },
    };
    const { claim, personal } = lastOf(told(orders, '', request).when(playbookStep));
    expect([claim, personal.address]).toEqual([{ reason: 'CHANGE_ADDRESS' }, ADDRESS]);
  });
});

describe('where it has not', () => {
  it.each([
    ['The hoodie is torn, I want a replacement', 'person: replacement'],
    ['you sent me the wrong hoodie', 'person: wrong_item'],
    ['please remove the toaster', 'person: change_order'],
    ['cancel the toaster', 'CANCEL'],
  ])('"%s" gets "%s"', (text, outcome) => expect(outcomeOf(text, off)).toBe(outcome));

  it('no choice names its reason', () => {
    const reasonsUnder = (records) => choicesAfter('not happy', records).map(({ reason }) => reason);
    const added = ['MISSING_ITEM', 'WRONG_ITEM', 'CHANGE_ORDER'];
    expect(added.filter((reason) => reasonsUnder(off).includes(reason))).toEqual([]);
    expect(reasonsUnder(on)).toEqual(expect.arrayContaining(added));
  });
});

describe('an exchange', () => {
  const asked = (variants) =>
    told(orders, 'The hoodie is too small, can I exchange it?', on)
      .after(stocked(variants))
      .when(playbookStep);

  it('lists the other variants that are in stock, and claims the one that is picked', () => {
    const story = asked(VARIANTS);
    const { asks, choices, variants } = lastOf(story).reply;
    expect([asks, variants.map(({ name }) => name)]).toEqual(['variant', ['Hoodie (S)', 'Hoodie (L)']]);
    expect(moveAfter([2], { ...on, story }).claim).toEqual(choices[1]);
    expect(choices[1]).toEqual({
      ...HOODIE,
      reason: 'CHANGED_MIND',
      wants: 'exchange',
      exchangeFor: one('Hoodie-L'),
    });
  });

  it.each([
    'the hoodie is too small, can I exchange it for size L?',
    'The hoodie is a bit too tight. Could I swap it for a large instead?',
    "my hoodie doesn't fit, I'd like to exchange it for an L please",
    'The hoodie is too small, can I change it to a size 12?',
    'the hoodie is too small, can I get the next size up?',
    'I ordered the wrong size, can I swap the hoodie for an L?',
    "I don't like the colour, can I exchange the hoodie for a blue one?",
  ])('asks only for the variant after "%s"', (text) => {
    const { reply } = lastOf(told(orders, text, on).after(stocked(VARIANTS)).when(playbookStep));
    expect([reply.asks, reply.choices[0].reason]).toEqual(['variant', 'CHANGED_MIND']);
  });

  it('asks what is wrong with the reasons that allow it first', () => {
    const choices = choicesAfter('can I exchange the hoodie for size L?', on).slice(0, 2);
    expect(choices.map(({ reason, wants }) => `${reason} ${wants}`).toSorted()).toEqual([
      'CHANGED_MIND exchange',
      'DEFECTIVE exchange',
    ]);
  });

  it('goes to a person with none in stock', () =>
    expect(lastOf(asked([variant('M'), variant('L', false)]))).toMatchObject({ topic: 'exchange' }));
});

describe('a wish beside an open offer', () => {
  const items = [{ sku: 'Mug', name: 'Mug', quantity: 2, amount: 1800 }];
  const beside = (changes = {}) => ({ ...on, openOffer: aQuote({ orderId: 'o1', items, ...changes }) });
  const MUGS = { ...HOODIE, items: [{ sku: 'Mug', quantity: 2 }] };

  it.each([
    [[{ picks: { wants: 'reshipment' } }]],
    [['a replacement please']],
    [["I'd rather have a replacement", 1]],
  ])('claims the same units after %j', (messages) =>
    expect(moveAfter(messages, beside()).claim).toEqual({ ...MUGS, wants: 'reshipment' }),
  );

  it('keeps the reason and the units of a loss', () => {
    const reason = 'REPLACEMENT_LOST';
    const lost = policyOf({
      rules: { [reason]: { windowDays: 30, exceptionOutsideWindow: true } },
      remedies: { [reason]: ['refund', 'reshipment'] },
    });
    expect(moveAfter('a replacement please', { ...beside({ reason }), policy: lost }).claim).toEqual({
      ...MUGS,
      reason,
      wants: 'reshipment',
    });
  });

  it.each([
    [['replace 5 mugs']],
    [['that is the wrong order', 'a replacement please']],
    [['the mugs are fine', 'a replacement please']],
    [['not the mugs', 'a replacement please']],
    [['could I get a replacement maybe', 'no the hoodie, replace that', { picks: { wants: 'reshipment' } }]],
  ])('asks for the goods anew after %j', (messages) =>
    expect(outcomeOf(messages, beside())).toMatch(/^ask: (items|quantity)/),
  );

  it('leaves an offer that came as data standing after small talk', () =>
    expect(outcomeOf('hello', beside({ reason: 'CHANGE_ADDRESS', orderId: 'o2', items: [] }))).toBe(
      'offer_stands',
    ));

  it('may be for the refund again', () =>
    expect(moveAfter('refund please', beside({ remedy: 'reshipment' })).claim).toEqual({
      ...MUGS,
      wants: 'refund',
    }));

  it('repeats an offer that already grants it', () =>
    expect(outcomeOf('a replacement please', beside({ remedy: 'reshipment' }))).toBe('offer_stands'));

  it("is not taken for the offer's goods where it names others", () =>
    expect(outcomeOf(["I'd rather have a replacement hoodie", 1], beside())).toBe('ask: items'));
});

describe('a model', () => {
  const claims = (text, claim, records = on) =>
    told(orders, text, records).when(modelCalls(['check_refund_policy', { words: text, ...claim }]));
  const resultOf = ({ events }) => JSON.parse(events[0].data.personal.uses[0].result);
  const TORN = 'Gutted, the hoodie is torn right across';

  it('cannot claim goodwill, name an amount or waive a window', () => {
    expect(claims(TORN, { ...HOODIE, reason: 'GOODWILL' }).types).toEqual(['StepTaken']);
    expect(lastOf(claims(TORN, { ...HOODIE, amount: 5, waiveWindow: true })).claim).toEqual(HOODIE);
  });

  it.each([[{ ...HOODIE, wants: 'reshipment' }], [{ ...HOODIE, reason: 'MISSING_ITEM' }]])(
    'cannot claim %j where that is off',
    (claim) => expect(resultOf(claims(TORN, claim, off)).error).toMatch(/no such remedy/),
  );

  it('cannot change the wish that the customer stated', () =>
    expect(
      lastOf(claims('The hoodie is torn, refund please', { ...HOODIE, wants: 'store_credit' })).cause,
    ).toBe('other_claim'));

  it.each([
    [{}, undefined],
    [{ line1: '44 Elm Row' }, 'address_not_found'],
    [{ line2: 'c/o Mallory' }, 'address_not_found'],
    [{ country: 'US' }, 'address_not_found'],
  ])('that changes the address by %j meets %s', (change, cause) => {
    const address = { ...ADDRESS, ...change };
    const text = 'Send it to us at 4 Elm Row, Leeds LS1 4AB, UK';
    const last = lastOf(claims(text, { reason: 'CHANGE_ADDRESS', orderId: 'o2', address }));
    expect([last.cause, last.personal?.address]).toEqual([cause, cause ? undefined : address]);
  });

  it.each([
    [`${TORN}, could you swap it for an L`, 'RefundProposed'],
    [`${TORN}, could you swap it for an S`, 'ReplyChosen'],
    [`${TORN}, and it is an L`, 'ReplyChosen'],
  ])('that reads an exchange for an L in "%s" ends in %s', (text, type) => {
    const [items, sends] = ['Hoodie', 'Hoodie (L)'].map((name) => [
      { sku: name, name, quantity: 1, amount: 4000 },
    ]);
    const quote = aQuote({ remedy: 'exchange', items, sends });
    const story = claims(text, { ...HOODIE, wants: 'exchange', exchangeFor: one('Hoodie-L') })
      .after(policyRules({ quote }))
      .when(modelCalls(['propose_refund', { quoteId: quote.id }]));
    expect(story.types.at(-1)).toBe(type);
  });

  it("reads the variants and the remedies, and not the staff's limits", () => {
    const reads = (...call) =>
      resultOf(told(orders, TORN, on).after(stocked(VARIANTS)).when(modelCalls(call)));
    expect(reads('list_variants', { orderId: 'o1' }).items[0].inStock).toEqual([variant('S'), variant('L')]);
    expect(reads('search_policy').remedies).toEqual(policy.rulebook.remedies);
    expect(reads('search_policy').rules).not.toHaveProperty('GOODWILL');
  });
});
