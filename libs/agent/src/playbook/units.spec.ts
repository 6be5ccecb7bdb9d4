import { line } from '@redress/testing';
import { UNSENT, choicesAfter, delivered, holding, moveAfter, outcomeOf } from './playbook.suite';

const [MUG, DESK, LAMP] = ['Coffee mug', 'Desk', 'Desk lamp'];
const kitchen = holding('#W300', [line(MUG, 600, 4), line(DESK, 9000), line(LAMP, 3100)]);
const records = { orders: [delivered, kitchen], charges: [] };
const units = (sku, quantity = 1) => ({ sku, quantity });

describe('the units of a claim', () => {
  it.each([
    [['The desk lamp is broken'], [units(LAMP)]],
    [['the desk arrived scratched'], [units(DESK)]],
    [['a mug came crakced, the lamp is fine'], [units(MUG)]],
    [['The lamp is broken. Everything else works.', 1], [units(LAMP)]],
    [['two of the mugs are cracked'], [units(MUG, 2)]],
    [['2 of the 4 mugs are cracked'], [units(MUG, 2)]],
    [['I ordered 4 mugs and 1 arrived broken', 1], [units(MUG)]],
    [['One mug does not work at all, it leaks'], [units(MUG)]],
    [['I got 2 broken mugs'], [units(MUG, 2)]],
    [['all the mugs are chipped'], [units(MUG, 4)]],
    [
      ['The lamp is dented and the desk is scratched', 1],
      [units(LAMP), units(DESK)],
    ],
    [['The lamp and the desk are damaged'], [units(LAMP), units(DESK)]],
    [['I got the lamp and the desk. The desk is damaged.', 1], [units(DESK)]],
    [['the mugs came cracked 3 days ago', 'two of them'], [units(MUG, 2)]],
    [['order w300 is damaged', 'the mugs', '3'], [units(MUG, 3)]],
    [['order w300 is damaged', 'all of it'], undefined],
    [
      ['the mugs and the lamp are broken', 'just 2'],
      [units(MUG, 2), units(LAMP)],
    ],
    [['the mugs and the lamp are broken', 'only one mug', 1], [units(MUG)]],
    [['the desk is broken, sorry I mean the lamp', 1], [units(LAMP)]],
    [['the mugs are cracked', 'five of them', '2'], [units(MUG, 2)]],
    [['the mugs are cracked', 'sorry, I meant the lamp', 1], [units(LAMP)]],
    [['my order is damaged', 'the lamp that I got for my birthday', 1], [units(LAMP)]],
    [
      ['the mugs and the lamp are broken', '2 mugs'],
      [units(MUG, 2), units(LAMP)],
    ],
    [
      ['Everything arrived broken apart from the desk', 1, 'all the mugs and the lamp'],
      [units(MUG, 4), units(LAMP)],
    ],
  ])('follow from %j', (messages, items) =>
    expect(moveAfter(messages, records).claim).toEqual({ reason: 'DEFECTIVE', orderId: kitchen.id, items }),
  );

  it.each([
    'order #W300 is damaged',
    'the mugs are cracked',
    'five mugs are cracked',
    '2 lamps are broken',
    'I ordered 4 mugs and 1 arrived broken',
    'only one mug is not broken',
    '2 of the 6 mugs are cracked',
    'the mugs have 2 cracks',
    'both mugs are cracked',
    'one mug is cracked and one mug is chipped',
    'I got the lamp and the desk. It is damaged.',
    'I got the mug, the lamp and the desk are broken',
    'The lamp is broken. The desk too.',
    'The lamp is broken, please refund the desk',
    'One mug is broken, refund all of them',
    'The mug is fine, the lamp and the desk are broken',
    'I want to return everything except the lamp',
    'keeping the desk and the lamp is going back',
    'the desk I ordered with the lamp is broken',
    'one mug leaked on the desk',
    'one mug is broken and another is cracked',
    '1) the mugs are cracked',
    'the lamp damaged the desk',
    '2 mugs leaked on the lamp and the desk',
    'one mug and the lamp leaked on the desk',
    'both the lamp and the desk are damaged',
    'are the lamp and the desk damaged?',
    'one mug leaked, on my desk',
    'my order with the lamp came damaged',
    'my order of 4 mugs has a broken mug',
    'my other lamp is broken',
    'return the desk, the lamp is broken',
    'the lamp is broken and I want to return the desk',
  ])('are asked about after "%s"', (text) => expect(outcomeOf(text, records)).toMatch(/^ask/));

  it.each([
    [['TEE-RED in order #77 arrived damaged'], [units('TEE-RED')]],
    [['my shirt is damaged', 'TEE-BLUE.'], [units('TEE-BLUE')]],
    [['TEE-RED and the cap arrived damaged'], [units('TEE-RED'), units('Cap')]],
  ])('tell variants apart by their SKU in %j', (messages, items) => {
    const shirts = ['TEE-RED', 'TEE-BLUE'].map((sku) => ({ ...line('T-shirt', 1500), sku }));
    const orders = [delivered, holding('#77', [...shirts, line('Cap', 900)])];
    expect(moveAfter(messages, { orders }).claim.items).toEqual(items);
  });

  it.each([
    ['cancel the air purifier from my order', [units('Air purifier')]],
    ['cancel my order', undefined],
  ])('of "%s" are %j', (text, items) => {
    const orders = [holding('o9', [line('Air purifier', 9000), line('Kettle', 3000)], UNSENT)];
    expect(moveAfter(text, { orders }).claim).toEqual({ reason: 'CANCEL', orderId: 'o9', items });
  });
});

it('"all of them" is not the whole order once some goods have been named', () =>
  expect(outcomeOf(['I want to return the mugs', 'they are broken', 'all of them'], records)).toBe(
    'ask: items',
  ));

it('a wish for a refund does not follow the customer to another order', () => {
  const orders = [kitchen, holding('#W400', [line('Kettle', 3000)], UNSENT)];
  expect(outcomeOf(['order #W300 is broken, I want a refund', '#W400'], { orders })).not.toBe('CANCEL');
});

it('a noun that two names hold is asked about, wherever it stands in them', () => {
  const orders = ['Hoodie (L)', 'Zip Hoodie Grey M'].map((name, at) => holding(`o${at}`, [line(name, 4000)]));
  expect(outcomeOf('the hoodie is torn', { orders })).toBe('ask: order');
});

describe('a cancellation that may be of a part', () => {
  const unsent = {
    orders: [holding('o9', [line('Mug', 800, 4), line('Wool rug', 5000)], UNSENT)],
    charges: [],
  };

  it.each([
    ['cancel the item', 'ask: items'],
    ['cancel the itme', 'ask: items'],
    ['cancel 2', 'ask: items'],
    [['my kid bought the rug, please undo that', { picks: { reason: 'CANCEL' } }], 'ask: items'],
    ['cancel the mug', 'ask: quantity'],
    ['cancel all the mugs', 'CANCEL'],
  ])('%j leads to %s', (text, outcome) => expect(outcomeOf(text, unsent)).toBe(outcome));

  it.each([
    'cancel the extra item',
    'cancel the extra mugs',
    'cancel the other items',
    'cancel the other order',
    "don't cancel",
    'cancel all but the rug',
    'keep the rug, cancel the rest',
    'cancel part of my order',
    'cancel the lamp',
  ])('"%s" invites no yes, and offers a change', (text) =>
    expect(moveAfter(text, unsent).reply).toMatchObject({
      asks: 'topic',
      choices: expect.arrayContaining([{ topic: 'change_order' }]),
    }),
  );
});

describe('the choices', () => {
  it.each(['I have a problem', 'all but one broke'])('after "%s" do not begin with thanks', (text) =>
    expect(choicesAfter(text, records)[0].topic).not.toBe('thanks'),
  );

  it('guess no goods from an exception', () =>
    expect(choicesAfter('everything is broken, not the lamp', records)[0].items).toBeUndefined());

  const settled = { reason: 'DEFECTIVE', orderId: kitchen.id };

  it('lead from a vague complaint to a claim, past the limit on questions', () => {
    const picks = [{ reason: 'DEFECTIVE' }, settled, { ...settled, items: [{ sku: MUG }] }];
    const story = ['not happy with what you sent', ...picks.map((meaning) => ({ picks: meaning }))];
    expect(choicesAfter(story, records).map(({ items, topic }) => items?.[0].quantity ?? topic)).toEqual([
      1,
      2,
      3,
      4,
      'person',
    ]);
    expect(moveAfter([...story, 2], records).claim).toEqual({ ...settled, items: [units(MUG, 2)] });
  });

  it('skip what the records settle', () =>
    expect(moveAfter(['hmm', { picks: { reason: 'DEFECTIVE' } }], { orders: [delivered] }).claim).toEqual({
      reason: 'DEFECTIVE',
      orderId: delivered.id,
    }));

  it('leave out what the records rule out', () =>
    expect(choicesAfter('hello', records).map(({ reason }) => reason)).not.toContain('CANCEL'));

  it('put the whole guess first, and keep the bare reason for when it is wrong', () =>
    expect(choicesAfter('Gutted to find the lamp cracked right across', records).slice(0, 2)).toEqual([
      { ...settled, items: [units(LAMP)] },
      { reason: 'DEFECTIVE' },
    ]));

  it('ask what is wanted where another remedy was mentioned', () => {
    const story = [
      'The lamp is broken, a replacement or a refund would do',
      { picks: { ...settled, items: [units(LAMP)] } },
    ];
    expect(choicesAfter(story, records).map(({ wants }) => wants)).toEqual([
      'reshipment',
      'refund',
      'exchange',
      'store_credit',
      undefined,
    ]);
    expect([outcomeOf([...story, 1], records), outcomeOf([...story, 2], records)]).toEqual([
      'person: replacement',
      'DEFECTIVE',
    ]);
  });

  it('ask what is wanted where the refund was refused', () =>
    expect(outcomeOf(["The lamp is broken, I don't want a refund", 1], records)).toBe('ask: wish'));

  it('do not begin with a subject that was denied', () =>
    expect(
      choicesAfter("I don't want to return the lamp, where is my order?", records)[0].reason,
    ).toBeUndefined());

  it('begin with the orders that were mentioned, however many there are', () => {
    const orders = Array.from({ length: 14 }, (_, at) =>
      holding(`o${at}`, [line(at < 12 ? 'Rug' : 'Kettle', 900)]),
    );
    const choices = choicesAfter(['gutted about the kettle', { picks: { reason: 'DEFECTIVE' } }], { orders });
    expect(choices.slice(0, 2).map(({ orderId }) => orderId)).toEqual(['o12', 'o13']);
  });

  it.each([
    [['Gutted to find the earbuds cracked'], 'guess'],
    [['my dog chewed the earbuds and they do not work'], 'topic'],
    [['why was my order cancelled?'], 'topic'],
    [['the earbuds are broken and cancel the mat', 'forget the earbuds, the mat is what matters'], 'topic'],
    [['cancel the mat whenever suits', 'actually keep the mat'], 'topic'],
  ])('after %j are asked as a %s, and only a guess invites a yes', (messages, asks) =>
    expect(moveAfter(messages).reply.asks).toBe(asks),
  );

  it('give way to a person when one question has been asked three times', () => {
    const story = ['order w300 is damaged', 'the thingy', 'the doodah'];
    expect([outcomeOf(story, records), outcomeOf([...story, 'the whatsit'], records)]).toEqual([
      'ask: items',
      'person: defect',
    ]);
  });
});
