import { NOW } from '@redress/testing';
import { viewOf } from '../orders/order-view';
import { answer, ask, pending, put } from '../orders/order.suite';
import { applyRefund } from '../refunds/refunds';
import { cancelReturn, receiveReturn, requestReturn } from './returns';

const QUOTE = 'quo_0123abcd';
const vests = (quantity) => [{ sku: 'Vest', quantity }];
const approve =
  (change = {}) =>
  (order) =>
    requestReturn(order, { caseId: 'k', quoteId: QUOTE, ...change });
const receipt =
  (body = {}) =>
  (order) =>
    receiveReturn(order, body);
const arrivalsOf = ({ events }) => events.map(({ type, data }) => [type, data.items]);

const delivered = pending.after(put({ status: 'DELIVERED' }));
const awaiting = delivered.after(approve({ items: vests(3) }));

describe('a return', () => {
  it('passes on its deadline and address', () => {
    const terms = { dueBy: NOW, returnAddress: 'Returns, 3 Dock Road' };
    expect(delivered.when(approve(terms)).events).toMatchObject([{ type: 'ReturnRequested', data: terms }]);
  });

  it('is named by its number, in any capitals', () => {
    const two = awaiting.after(approve({ quoteId: 'quo_other' }));
    expect(two.when(receipt({ returnNumber: 'r-0123ABcd' })).events).toMatchObject([
      { data: { quoteId: QUOTE } },
    ]);
    expect(two.when(receipt({ returnNumber: 'R-0123ABCD', offerId: 'quo_other' })).refusal).toBe(
      'no_return_requested',
    );
  });

  it.each([{}, { items: vests(2) }])('arrives in part, and then the rest with %j', (last) => {
    const part = awaiting.when(receipt({ items: vests(1) }));
    const rest = part.when(receipt(last));
    expect([part, rest].flatMap(arrivalsOf)).toEqual([
      ['ReturnPartReceived', vests(1)],
      ['ReturnReceived', vests(2)],
    ]);
    expect(rest.when(receipt(last))).toMatchObject({ events: [], refusal: undefined });
    expect(rest.when(receipt({ items: vests(1) })).refusal).toBe('more_than_awaited');
  });

  it.each([[vests(3)], [[{ sku: 'Hat', quantity: 1 }]], [[...vests(2), ...vests(1)]]])(
    'refuses %j, and says what it awaits',
    (items) =>
      expect(receiveReturn(awaiting.after(receipt({ items: vests(1) })).state, { items })).toEqual({
        code: 'more_than_awaited',
        detail: 'items: the return awaits only 2 of Vest.',
      }),
  );

  it('in poor condition is queried once, and is still awaited', () => {
    const poor = receipt({ condition: 'poor', note: 'Worn' });
    const queried = awaiting.when(poor);
    expect(queried.events).toMatchObject([
      { type: 'ReturnQueried', data: { items: vests(3), personal: { text: 'Worn' } } },
    ]);
    expect(queried.when(poor).events).toEqual([]);
    expect(arrivalsOf(queried.when(receipt()))).toEqual([['ReturnReceived', vests(3)]]);
  });

  it('that has closed still records a late part', () => {
    const closed = awaiting.after((order) => cancelReturn(order, { caseId: 'k', quoteId: QUOTE }));
    expect(closed.when(receipt({ items: vests(1) })).types).toEqual(['ReturnPartReceived']);
  });

  it('of an earlier release leaves it to Policy whether the items are all', () => {
    const old = delivered.after(approve());
    expect([receipt({ items: vests(9) }), receipt()].flatMap((each) => old.when(each).types)).toEqual([
      'ReturnPartReceived',
      'ReturnReceived',
    ]);
  });
});

describe("a returned order's status", () => {
  const part = [
    receipt({ items: vests(1) }),
    ask('part', 'store_credit', { knownQuoteIds: [QUOTE] }),
    answer('part'),
  ];
  const whole = [receipt(), ask(QUOTE, 'ship')];

  it.each([
    ['RETURN_REQUESTED', 'its action is pending', whole],
    ['DELIVERED', 'its action is done', [...whole, answer(QUOTE)]],
    ['DELIVERED', 'its action is refused', [...whole, answer(QUOTE, 'refused')]],
    ['RETURN_REQUESTED', 'only a part is credited', part],
    [
      'RETURN_REQUESTED',
      'only a part is refunded',
      [part[0], (order) => applyRefund(order, { quoteId: 'part', refundId: 'r', amount: 100 })],
    ],
    ['DELIVERED', 'the part and the rest are credited', [...part, ...whole, answer(QUOTE)]],
  ])('is %s when %s', (status, _, history) =>
    expect(viewOf(awaiting.after(...history).state).status).toBe(status),
  );
});
