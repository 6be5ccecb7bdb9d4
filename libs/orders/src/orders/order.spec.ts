import { anOrder, given, shipment } from '@redress/testing';
import { cancelOrder } from '../cancellations/cancellations';
import { applyRefund, reverseRefund } from '../refunds/refunds';
import { cancelReturn, receiveReturn, requestReturn } from '../returns/returns';
import { contradictionsIn } from './contradictions';
import { orderStream } from './order';
import { viewOf } from './order-view';
import { recordOrder } from './record-order';

const { id, fulfilment, ...facts } = anOrder();

const put = (change) => (order) => recordOrder(order, { ...facts, ...change });
const accepted =
  (amount, refundId = 'r1') =>
  (order) =>
    applyRefund(order, { quoteId: 'q1', refundId, amount });
const failed = (order) => reverseRefund(order, 'r1');
const cancel = (order) => cancelOrder(order, { caseId: 'k', quoteId: 'q1', total: 8640 });
const returnOf = (quoteId) => (order) => requestReturn(order, { caseId: 'k', quoteId });

const delivered = given(orderStream, id).after(put());
const statusAfter = (...history) => viewOf(delivered.after(...history).state).status;

describe("an order's status", () => {
  it.each([
    ['REFUNDED', 'the whole total', [accepted(8640)]],
    ['PARTIALLY_REFUNDED', 'a part, heard twice', [accepted(4320), accepted(4320)]],
    ['REFUNDED', 'two parts', [accepted(4320), accepted(4320, 'r2')]],
    ['REFUNDED', 'a later update from the shop', [accepted(8640), put({ status: 'SHIPPED' })]],
    ['DELIVERED', 'a late failure', [accepted(8640), failed]],
    ['DELIVERED', 'a failure that overtook its acceptance', [failed, accepted(8640)]],
    [
      'RETURN_REQUESTED',
      'the goods arrived, until the gateway accepts',
      [returnOf('q1'), (order) => receiveReturn(order)],
    ],
    ['PARTIALLY_REFUNDED', 'a refunded return', [returnOf('q1'), accepted(7900)]],
    [fulfilment, 'a cancelled return', [returnOf('q1'), (order) => cancelReturn(order, { quoteId: 'q1' })]],
  ])('is %s after %s', (status, _, history) => expect(statusAfter(...history)).toBe(status));
});

describe('recording an order', () => {
  it('changes nothing when repeated', () => expect(delivered.when(put()).events).toEqual([]));

  it('cannot give it to another customer', () =>
    expect(delivered.when(put({ customerId: 'c2' })).refusal).toBe('order_owner_changed'));

  it.each([
    ['total', { total: 8641 }],
    ['total', { tax: 100, total: 8740, taxIncluded: true }],
    ['discount', { discount: 9000 }],
    ['items[0].discount', { items: [{ ...facts.items[0], discount: 7901 }], discount: 7901, total: 739 }],
    ['discount', { items: [{ ...facts.items[0], discount: 1 }] }],
    ['tax', { items: [{ ...facts.items[0], tax: 1 }] }],
    ['tax', { shipping: { ...facts.shipping, tax: 1 } }],
    ['shipments[0].items', { shipments: [shipment('lost', 1, { items: [{ sku: 'Piano', quantity: 1 }] })] }],
    ['shipments[1].id', { shipments: [shipment('lost', 1), shipment('lost', 1)] }],
  ])('names %s in %j', (field, change) =>
    expect(contradictionsIn({ ...facts, ...change })).toMatchObject([{ field }]),
  );
});

describe('a return receipt', () => {
  it('needs a requested return', () =>
    expect(delivered.when((order) => receiveReturn(order)).refusal).toBe('no_return_requested'));

  it('must say which of two returns arrived', () => {
    const two = delivered.after(returnOf('q1'), returnOf('q2'));
    expect(two.when((order) => receiveReturn(order)).refusal).toBe('several_returns');
    expect(two.when((order) => receiveReturn(order, { offerId: 'q2' })).events).toMatchObject([
      { data: { quoteId: 'q2' } },
    ]);
  });
});

describe('goods that arrive after their return has closed', () => {
  const close = (quoteId) => (order) => cancelReturn(order, { caseId: 'k', quoteId });
  const receipt = (offerId?) => (order) => receiveReturn(order, { offerId });
  const arrivalOf = (quoteId) => [{ type: 'ReturnReceived', data: { caseId: 'k', quoteId } }];
  const closed = delivered.after(returnOf('q1'), close('q1'));

  it('are recorded once, and leave the status alone', () => {
    expect(closed.when(receipt()).events).toMatchObject(arrivalOf('q1'));
    const arrived = closed.after(receipt());
    expect(arrived.when(receipt())).toMatchObject({ events: [], refusal: undefined });
    expect(viewOf(arrived.state).status).toBe(fulfilment);
  });

  it('are not recorded again if they crossed with the closing', () =>
    expect(delivered.after(returnOf('q1'), receipt(), close('q1')).when(receipt())).toMatchObject({
      events: [],
      refusal: undefined,
    }));

  it('must be named beside a return that has not closed, so that a repeated receipt stays harmless', () => {
    const another = closed.after(returnOf('q2'));
    expect(another.when(receipt()).events).toMatchObject(arrivalOf('q2'));
    expect(another.after(receipt()).when(receipt()).events).toEqual([]);
    expect(another.when(receipt('q1')).events).toMatchObject(arrivalOf('q1'));
  });

  it('must be named among several closed returns', () =>
    expect(closed.after(returnOf('q2'), close('q2')).when(receipt()).refusal).toBe('several_returns'));
});

describe('a cancellation', () => {
  const pending = given(orderStream, id).after(put({ status: 'PENDING' }));

  it('is refused when an old update makes a delivered order read as pending', () => {
    const replayed = delivered.after(put({ status: 'PENDING' }));
    expect([viewOf(replayed.state).shippedBefore, replayed.when(cancel).types]).toEqual([
      true,
      ['CancellationRefused'],
    ]);
  });

  it("stands, whatever the gateway or the shop's later updates say", () =>
    expect(
      viewOf(pending.after(cancel, accepted(8640), failed, put({ status: 'SHIPPED' })).state).status,
    ).toBe('CANCELLED'));

  it.each([{ status: 'PROCESSING' }, { status: 'PENDING', total: 9000 }])(
    'is refused once the order is %j',
    (change) => expect(pending.after(put(change)).when(cancel).types).toEqual(['CancellationRefused']),
  );
});
