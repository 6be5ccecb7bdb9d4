import { DAY, HOUR, plus } from '@redress/contracts';
import { NOW } from '@redress/testing';
import { cancelOrder } from '../cancellations/cancellations';
import { viewOf } from '../orders/order-view';
import {
  HOME,
  KETTLE,
  OFFICE,
  TOASTER,
  answer,
  ask,
  edit,
  figuresOf,
  pending,
  put,
  readdress,
} from '../orders/order.suite';
import { meetDeadlines } from './answering';

const asked = pending.after(ask('a', 'ship'));
const endingsOf = ({ events }) =>
  events
    .filter(({ type }) => type === 'ShopActionEnded')
    .map(({ data }) => (data.late ? `${data.outcome}, late` : data.outcome));

describe('an authorized action', () => {
  it('is requested once, with the address to ship to', () => {
    expect(pending.when(ask('a', 'ship')).events).toMatchObject([
      { type: 'ShopActionRecorded' },
      { type: 'ShopActionRequested', data: { personal: { address: HOME } } },
    ]);
    expect(asked.when(ask('a', 'ship')).events).toEqual([]);
  });

  const cancel = (order) => cancelOrder(order, { caseId: 'k', quoteId: 'c', total: 7000 });
  const dropToaster = edit('e', [KETTLE, TOASTER], [KETTLE]);

  it.each([
    ['no longer pending', [put({ status: 'PROCESSING' })], dropToaster],
    ['no longer pending', [put({ status: 'SHIPPED' }), put()], readdress('r', OFFICE)],
    ['cancelled', [cancel], readdress('r', OFFICE)],
    ['cancelled', [put({ status: 'CANCELLED' })], dropToaster],
    ['lines have changed', [put(figuresOf(TOASTER))], dropToaster],
    ['erased', [], ask('r', 'change_address')],
    ['another action', [ask('a', 'ship')], ask('b', 'store_credit')],
  ])('is refused, and never requested: %s', (note, history, request) =>
    expect(pending.after(...history).when(request).events).toMatchObject([
      { type: 'ShopActionRecorded' },
      {
        type: 'ShopActionEnded',
        data: { outcome: 'refused', personal: { text: expect.stringContaining(note) } },
      },
    ]),
  );

  it.each([
    ['it knew of', [ask('a', 'ship')], ['a']],
    ['knew of it', [ask('a', 'ship', { knownQuoteIds: ['b'] })], []],
    ['was refused', [ask('a', 'ship'), answer('a', 'refused')], []],
    ['only changes the address', [readdress('a', OFFICE)], []],
  ])('is requested beside one that %s', (_, history, knownQuoteIds) =>
    expect(pending.after(...history).when(ask('b', 'ship', { knownQuoteIds })).types).toContain(
      'ShopActionRequested',
    ),
  );

  it('is summarised on the order unless it is refused', () =>
    expect(
      [asked, asked.after(answer('a')), asked.after(answer('a', 'refused'))].map(
        ({ state }) => viewOf(state).shopActions,
      ),
    ).toEqual([
      [{ quoteId: 'a', kind: 'ship', done: false }],
      [{ quoteId: 'a', kind: 'ship', done: true }],
      undefined,
    ]));
});

describe("the shop's answer", () => {
  it.each([
    ['done', 'refused'],
    ['refused', 'done'],
  ])('%s may be repeated, but not changed to %s', (first, second) => {
    const answered = asked.when(answer('a', first));
    expect([endingsOf(answered), answered.dueAt]).toEqual([[first], undefined]);
    expect(answered.when(answer('a', first))).toMatchObject({ events: [], refusal: undefined });
    expect(answered.when(answer('a', second)).refusal).toBe('shop_action_answered');
  });

  it('is overdue at the deadline, and late after it', () => {
    expect([asked.dueAt, asked.later(HOUR).when(meetDeadlines).events]).toEqual([plus(NOW, DAY), []]);
    const overdue = asked.later(DAY).when(meetDeadlines);
    expect([endingsOf(overdue), overdue.dueAt]).toEqual([['overdue'], undefined]);
    expect(endingsOf(overdue.when(answer('a')))).toEqual(['done, late']);
  });

  it('is late even if the worker has not come to the deadline', () =>
    expect(endingsOf(asked.later(2 * DAY).when(answer('a')))).toEqual(['overdue', 'done, late']));
});
