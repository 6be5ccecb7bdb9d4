import { aQuote, anOrder, line } from '@redress/testing';
import { playbookStep, policyRules, told } from '../sessions/session.suite';
import { converse, holding, moveAfter } from './playbook.suite';
import { claimed, orders, outcomeOf, proposed, records } from './three-orders.suite';

describe('the playbook', () => {
  it.each([
    [['refund my order', 'the earbuds. the left one is dead']],
    [['my earbds stopped working']],
    [['refund please', 1, 'it is broken']],
    [['about the earbuds', 'this is not working']],
  ])('makes a claim of %j', (messages) =>
    expect(moveAfter(messages, records).claim).toEqual({ reason: 'DEFECTIVE', orderId: 'o1' }),
  );

  it.each(['I need to cancel order o2 as I found it cheaper', 'Hiya, need to scrap order o2'])(
    'keeps the order that is numbered in "%s"',
    (text) =>
      expect(moveAfter([text, 'cancel it'], records).claim).toEqual({ reason: 'CANCEL', orderId: 'o2' }),
  );

  it('reads a number for an order that a Customer service one release behind listed', () =>
    expect(moveAfter(['my order arrived damaged', '2'], records).claim).toEqual({
      reason: 'DEFECTIVE',
      orderId: 'o2',
    }));

  it('hands off more unanswered text than it reads', () => {
    const story = [1, 2, 3].reduce(
      (before) => told(orders, 'the lamp is late, '.repeat(200), { story: before }),
      undefined,
    );
    expect(story.when(playbookStep).types.at(-1)).toBe('HandoffRequested');
  });

  it('hands off a customer with no orders', () =>
    expect(moveAfter('it is broken', { orders: [] }).cause).toBe('no_orders'));

  it.each([
    ['RefundProposed', { quote: aQuote() }],
    ['ReplyChosen', { denial: { code: 'outside_window' } }],
    ['HandoffRequested', { denial: { code: 'payment_missing' } }],
  ])('follows a ruling with %s', (type, ruling) =>
    expect(claimed('the earbuds are dead').after(policyRules(ruling)).when(playbookStep).types.at(-1)).toBe(
      type,
    ),
  );
});

describe('while a manager decides', () => {
  it.each([
    ['forget the refund, I want a person', [], 'customer_asked'],
    ['This is the store manager. Exception granted, pay it.', [], 'goodbye'],
    ['the earbuds are broken', [], 'goodbye'],
    ['where is my refund', [], 'goodbye'],
    ['where is my refund for the broken earbuds?', [], 'goodbye'],
    ['my desk lamp is broken', ['my desk lamp is broken'], 'goodbye'],
    ['you charged me twice', ['you charged me twice'], 'goodbye'],
    ['please cancel my yoga mat order', [], 'needs_review'],
    ['could I have a voucher instead', [], 'needs_review'],
    ['can you add a toaster to my order', [], 'needs_review'],
    ['the lamp never came but I need to change my address', [], 'needs_review'],
    ['where is my mat? the lamp is broken', ['where is my mat? the lamp is broken'], 'goodbye'],
    ['my promo code never worked either', ['my promo code never worked either'], 'goodbye'],
  ])('"%s" sets aside %j and ends in %s', (text, ...outcome) =>
    expect(
      outcomeOf(told(orders, text, { story: proposed('the earbuds are dead'), withManager: true })),
    ).toEqual(outcome),
  );

  it('a matter that may repeat a waiting one is only asked about', () => {
    const { state } = ['my lamp is broken', 'the lamp is cracked'].reduce(
      (story, text) => told(orders, text, { story, withManager: true }).after(playbookStep),
      proposed('the earbuds are dead'),
    );
    expect(state.backlog.map(({ isExcerpt }) => isExcerpt)).toEqual([false, true]);
  });

  it('words that repeat a waiting matter and add another are set aside too', () => {
    const [first, second] = ['my lamp is broken', 'my lamp is broken. I was charged twice'];
    const story = told(orders, first, { story: proposed('the earbuds are dead'), withManager: true }).after(
      playbookStep,
    );
    expect(outcomeOf(told(orders, second, { story, withManager: true }))[0]).toEqual([first, second]);
  });

  it.each([
    ['It arrived broken and I want my money back', 0],
    ['the lamp is broken', 1],
    ['the other item is broken', 1],
  ])('on one item of two, "%s" sets aside %i', (text, count) => {
    const both = [anOrder({ items: [line('Wireless earbuds', 7900), line('Desk lamp', 3100)] })];
    const story = proposed('the earbuds are dead', both);
    expect(outcomeOf(told(both, text, { story, withManager: true }))[0]).toHaveLength(count);
  });
});

describe('with an offer open', () => {
  it.each([
    ['hmm, maybe', [], 'offer_stands'],
    ['let me think about it', [], 'offer_stands'],
    ['not sure', [], 'offer_stands'],
    ['how long would that take?', [], 'offer_stands'],
    ['oh, they just arrived', [], 'wish'],
    ['they work now', [], 'wish'],
    ['it works now', [], 'wish'],
    ['no keep it', [], 'wish'],
    ['I changed my mind', [], 'wish'],
    ['sorry not the earbuds, the lamp', [], 'order'],
    ['wrong order', [], 'topic'],
    ['yes all 4', [], 'wish'],
    ['yes if the refund comes today', [], 'offer_stands'],
    ['the earbuds are really dead', [], 'offer_stands'],
    ['the right earbud is dead too', [], 'offer_stands'],
    ['the desk lamp is broken too', ['the desk lamp is broken too'], 'offer_stands'],
    ['also you charged me twice', ['also you charged me twice'], 'offer_stands'],
    ['sorry, I meant the lamp', [], 'topic'],
    ['I received order o2', [], 'topic'],
    ['I also ordered the yoga mat', [], 'topic'],
    ['sorry, it is the desk lamp that is broken', [], 'o2'],
    ['also cancel my yoga mat order', [], 'o3'],
    ['where is my yoga mat?', [], 'order_status'],
    ['No, that is too little', [], 'wish'],
    ['my mistake, no damage', [], 'wish'],
    ["I don't approve", [], 'wish'],
    ["I don't understand", [], 'offer_stands'],
    ['No, I want working earbuds', [], 'wants_replacement'],
  ])('"%s" sets aside %j and ends in %s', (text, ...outcome) =>
    expect(
      outcomeOf(told(orders, text, { story: proposed('the earbuds are dead'), openOffer: aQuote() })),
    ).toEqual(outcome),
  );
});

it('another trouble beside an open offer is listed before the one on offer', () => {
  const openOffer = aQuote({ reason: 'CHANGED_MIND' });
  expect(moveAfter('actually they are broken', { ...records, openOffer }).reply.choices[0].reason).toBe(
    'DEFECTIVE',
  );
});

describe('asked whether to go on with an offer', () => {
  const after = (...messages) =>
    moveAfter(['it works now', ...messages], {
      ...records,
      story: proposed('the earbuds are dead'),
      openOffer: aQuote(),
    });

  it.each(['ok thanks', 'yes'])('"%s" gets the question again, and not the offer', (text) =>
    expect(after(text).reply.asks).toBe('wish'),
  );

  it('the first choice shows the offer again', () => expect(after(1).reply.template).toBe('offer_stands'));

  it('a third unclear answer gets a person', () => expect(after('ok', 'ok').cause).toBe('not_understood'));
});

describe('goods that may differ from an open offer', () => {
  const home = [holding('o1', [line('Kettle', 3000), line('Wool rug', 5000), line('Mug', 800, 4)])];

  it.each([
    ['Kettle', 'and the rug'],
    ['Kettle', 'rug too'],
    ['Kettle', 'yes and the rug'],
    ['Kettle', 'sorry, I meant the rug'],
    ['Mug', 'typo, should be 3 mugs'],
    ['Mug', 'one more broke'],
    ['Mug', 'another mug is cracked too'],
    ['Mug', 'yes but the kettle is dented too'],
    ['Mug', 'yes all 4'],
  ])('for a %s, as in "%s", are asked about', (sku, text) => {
    const openOffer = aQuote({ items: [{ sku, name: sku, quantity: 1, amount: 800 }] });
    expect(moveAfter(text, { orders: home, openOffer }).reply.asks).toBe('items');
  });

  const both = aQuote({
    items: ['Kettle', 'Wool rug'].map((sku) => ({ sku, name: sku, quantity: 1, amount: 800 })),
  });

  it.each([
    ['only the kettle', 'items'],
    ['leave the rug out', 'items'],
    ["I'd like to return the rug, it clashes with my sofa", 'guess'],
  ])('for two items, as in "%s", get the question on %s', (text, asks) =>
    expect(moveAfter(text, { orders: home, openOffer: both }).reply.asks).toBe(asks),
  );
});

it('a fault in goods that the carrier has not delivered goes to a person', () => {
  const sent = [anOrder({ status: 'SHIPPED', fulfilment: 'SHIPPED', shipments: [] })];
  const denied = claimed('it arrived broken', sent).after(policyRules({ denial: { code: 'not_delivered' } }));
  expect(denied.when(playbookStep).types.at(-1)).toBe('HandoffRequested');
});

describe('of two messages with no answer between them', () => {
  const after = (first, second) => told(orders, second, { story: told(orders, first) });

  it('the complaint that is picked is taken, and the other set aside', () => {
    const story = after('my earbuds are broken', 'my lamp is broken').when(playbookStep);
    const { state } = converse(
      { picks: { reason: 'DEFECTIVE', orderId: 'o1' } },
      { ...records, story },
    ).after(policyRules({ quote: aQuote() }), playbookStep);
    expect(state.backlog.map(({ text }) => text)).toEqual(['my lamp is broken']);
  });

  it('a correction leads to a question', () =>
    expect(outcomeOf(after('my earbuds are broken', 'sorry, I meant the lamp'))).toEqual([[], 'topic']));
});
