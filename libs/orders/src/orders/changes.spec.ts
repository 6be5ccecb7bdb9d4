import { cancelOrder } from '../cancellations/cancellations';
import { applyRefund } from '../refunds/refunds';
import { viewOf } from './order-view';
import {
  HOME,
  KETTLE,
  MUG,
  OFFICE,
  TOASTER,
  answer,
  edit,
  facts,
  figuresOf,
  pending,
  put,
  readdress,
} from './order.suite';
import { recordExport } from './record-export';

const DEPOT = { ...HOME, line1: '3 Dock Road' };
const dropToaster = edit('e1', [KETTLE, TOASTER], [KETTLE]);
const edited = pending.after(dropToaster, answer('e1'));
const readdressed = pending.after(readdress('a1', OFFICE), answer('a1'));
const exported = (change) => (order) => recordExport(order, { ...facts, ...change });
const alarmsOf = ({ events }) =>
  events.filter(({ type }) => type === 'OrderSentAnyway').map(({ data }) => [data.quoteId, data.after]);

describe("an order's address", () => {
  it('is recorded only under `personal`, and is not in the view that other services get', () => {
    const { events, state } = pending.when(put({ shippingAddress: OFFICE }));
    expect(events[0].data.personal).toEqual({ address: OFFICE });
    expect(JSON.stringify([events[0].data.facts, viewOf(state)])).not.toContain('Mill Lane');
  });

  it('outlives an export that lacks it, but not an update', () => {
    expect(pending.when(exported({ shippingAddress: undefined })).events).toEqual([]);
    expect(pending.after(put({ shippingAddress: undefined })).state.address).toBeUndefined();
  });
});

describe('an edit', () => {
  it('shows once it is done, and not before', () => {
    expect(viewOf(pending.after(dropToaster).state).total).toBe(7000);
    expect(viewOf(pending.after(dropToaster, answer('e1', 'refused')).state).total).toBe(7000);
    expect(viewOf(edited.state)).toMatchObject(figuresOf(KETTLE));
  });

  it('is not undone by an update that repeats the old lines, in any order', () => {
    expect(edited.when(put({ items: [TOASTER, KETTLE] })).events).toEqual([]);
    expect(viewOf(edited.after(put({ status: 'PROCESSING' })).state)).toMatchObject({
      status: 'PROCESSING',
      total: 3000,
    });
  });

  it('gives way to other lines', () =>
    expect(viewOf(edited.after(put(figuresOf(MUG))).state)).toMatchObject(figuresOf(MUG)));

  it("keeps the shop's own figures where it reported the edit before it answered", () => {
    const reported = figuresOf({ ...KETTLE, unitPrice: 2900 });
    expect(viewOf(pending.after(dropToaster, put(reported), answer('e1'), put()).state).total).toBe(2900);
  });

  it('chains, and no earlier state comes back', () => {
    const twice = edited.after(edit('e2', [KETTLE], [MUG], { knownQuoteIds: ['e1'] }), answer('e2'));
    expect(viewOf(twice.after(put(), put(figuresOf(KETTLE))).state)).toMatchObject(figuresOf(MUG));
  });

  it('can be edited back', () => {
    const back = edited.after(
      edit('e2', [KETTLE], [KETTLE, TOASTER], { knownQuoteIds: ['e1'] }),
      answer('e2'),
    );
    const sent = back.when(put({ status: 'SHIPPED' }));
    expect([sent.types, sent.state.facts.total]).toEqual([['OrderRecorded'], 7000]);
  });

  it('does not make the order read refunded', () => {
    const refund = (quoteId, amount) => (order) => applyRefund(order, { quoteId, refundId: quoteId, amount });
    const repaid = edited.after(refund('e1', 4000));
    expect(
      [repaid, repaid.after(refund('q2', 1000)), repaid.after(refund('q2', 3000))].map(
        ({ state }) => viewOf(state).status,
      ),
    ).toEqual(['PENDING', 'PARTIALLY_REFUNDED', 'REFUNDED']);
  });
});

describe('a change of address', () => {
  it.each([
    ['the old address', HOME, OFFICE],
    ['the old address in other capitals', { ...HOME, city: 'LEEDS', line2: '' }, OFFICE],
    ['no address', undefined, OFFICE],
    ['another address', DEPOT, DEPOT],
  ])('followed by an update with %s', (_, shippingAddress, shown) =>
    expect(readdressed.after(put({ shippingAddress })).state.address).toEqual(shown),
  );

  it('holds where the shop reported it before it answered', () =>
    expect(
      pending.after(readdress('a1', OFFICE), put({ shippingAddress: OFFICE }), answer('a1'), put()).state
        .address,
    ).toEqual(OFFICE));
});

describe('an order that is reported as sent', () => {
  const cancelled = pending.after((order) => cancelOrder(order, { caseId: 'k', quoteId: 'c1', total: 7000 }));
  const shipped = put({ status: 'SHIPPED' });

  it.each([
    ['c1', 'cancellation', cancelled],
    ['e1', 'order_edit', edited],
    ['a1', 'address_change', readdressed],
  ])('against %s raises %s once', (quoteId, after, story) => {
    const sent = story.when(shipped);
    expect(alarmsOf(sent)).toEqual([[quoteId, after]]);
    expect(alarmsOf(sent.when(put({ status: 'DELIVERED' })))).toEqual([]);
  });

  it('raises each of two causes', () =>
    expect(alarmsOf(readdressed.after(dropToaster, answer('e1')).when(shipped))).toEqual([
      ['e1', 'order_edit'],
      ['a1', 'address_change'],
    ]));

  it('raises nothing when it went as it was changed, even if an old export follows', () => {
    const sent = edited.when(put({ ...figuresOf(KETTLE), status: 'SHIPPED' }));
    expect([sent.types, sent.when(exported({})).events]).toEqual([['OrderRecorded'], []]);
    expect(alarmsOf(readdressed.when(put({ shippingAddress: OFFICE, status: 'SHIPPED' })))).toEqual([]);
  });

  it.each([
    ['e1', 'order_edit', dropToaster],
    ['a1', 'address_change', readdress('a1', OFFICE)],
  ])('unchanged, before %s is done, raises %s with the answer', (quoteId, after, request) =>
    expect(alarmsOf(pending.after(request, shipped).when(answer(quoteId)))).toEqual([[quoteId, after]]),
  );
});
