import { HOUR, plus } from '@redress/contracts';
import { NOW } from '@redress/testing';
import { withConnection } from '../orders/connect-order';
import { facts, pending, put } from '../orders/order.suite';
import { answerOnOrder } from '../shop-actions/answering';
import { cancelOrder } from './cancellations';

const approved = { caseId: 'k', quoteId: 'q', orderId: 'o', total: facts.total, confirmWithinHours: 2 };
const cancel = (order, now) => cancelOrder(order, approved, now);
const answer =
  (outcome, at = NOW) =>
  (order) =>
    answerOnOrder(order, [...order.actions.keys()][0], { outcome }, at);
const typesOf = ({ events }) => events.map(({ type }) => type);

describe("a connected shop's order", () => {
  const connected = pending.after((order) => withConnection([], order, '5001'));
  const asked = connected.after(cancel);

  it('stays connected whoever states it next, and is asked of the shop once', () => {
    expect(connected.after(put({ updatedAt: NOW })).when(cancel).events).toMatchObject([
      { type: 'ShopActionRecorded' },
      { type: 'ShopActionRequested', data: { action: { kind: 'cancel', dueBy: plus(NOW, 2 * HOUR) } } },
    ]);
    expect(typesOf(asked.when(cancel))).toEqual([]);
  });

  it('is cancelled only by a confirmation in time, and only once', () => {
    expect(typesOf(asked.when(answer('done')))).toEqual(['ShopActionEnded', 'OrderCancelled']);
    expect(typesOf(asked.after(answer('done')).when(answer('done')))).toEqual([]);
    expect(typesOf(asked.when(answer('refused')))).toEqual(['ShopActionEnded']);
    expect(typesOf(asked.when(answer('done', plus(NOW, 2 * HOUR))))).toEqual([
      'ShopActionEnded',
      'ShopActionEnded',
    ]);
  });

  it('needs no confirmation once the shop has reported it as cancelled', () => {
    expect(typesOf(connected.after(put({ status: 'CANCELLED' })).when(cancel))).toEqual(['OrderCancelled']);
  });

  it('raises the alarm where the confirmation follows a report that it was sent', () => {
    expect(typesOf(asked.after(put({ status: 'SHIPPED' })).when(answer('done')))).toContain(
      'OrderSentAnyway',
    );
  });
});
