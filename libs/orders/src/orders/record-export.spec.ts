import { DAY, plus } from '@redress/contracts';
import { NOW, anOrder, given } from '@redress/testing';
import { orderStream } from './order';
import { recordExport } from './record-export';
import { recordOrder } from './record-order';

const items = ['Mug', 'Rug'].map((sku) => ({ sku, name: sku, quantity: 1, unitPrice: 3950 }));
const { id, fulfilment: _, ...facts } = { ...anOrder(), items };
const parcel = (id, status?, change = {}) => ({
  id,
  kind: 'original',
  events: status ? [{ status, at: NOW }] : [],
  ...change,
});
const deliveredLater = parcel('1', undefined, { events: [{ status: 'delivered', at: plus(NOW, DAY) }] });

const afterExport = ([status, ...shipments], [newStatus, ...newShipments]) =>
  given(orderStream, id)
    .after((order) => recordOrder(order, { ...facts, status, shipments }))
    .when((order) => recordExport(order, { ...facts, status: newStatus, shipments: newShipments }));

describe('an export', () => {
  it.each([
    ['a part that was sent', ['PROCESSING', parcel('1')], ['PENDING']],
    ['a cancellation', ['CANCELLED'], ['PENDING']],
    ["a carrier's delivery", ['DELIVERED', parcel('s', 'delivered')], ['SHIPPED', parcel('1')]],
    ['the first assumed delivery', ['DELIVERED', parcel('1', 'delivered')], ['DELIVERED', deliveredLater]],
    ['a loss', ['SHIPPED', parcel('s', 'lost')], ['DELIVERED', deliveredLater]],
    [
      'a replacement',
      ['SHIPPED', parcel('1'), parcel('r', undefined, { kind: 'replacement' })],
      ['SHIPPED', parcel('1')],
    ],
  ])('does not undo %s', (_, known, stated) => expect(afterExport(known, stated).events).toEqual([]));

  it('moves an order forward, and adds what has been sent since', () =>
    expect(
      afterExport(['PROCESSING', parcel('1', 'delivered')], ['SHIPPED', parcel('1'), parcel('2')]).state
        .facts,
    ).toMatchObject({ status: 'SHIPPED', shipments: [parcel('1', 'delivered'), parcel('2')] }));
});

const shipmentsAfter = (known, stated) => afterExport(known, stated).state.facts.shipments;
const tracked = { trackingNumber: '1Z1', trackingUrl: 'https://example.com/1Z1' };
const assumed = { events: [{ status: 'delivered', at: NOW, assumed: true }] };

describe('an assumed time', () => {
  it.each(['SHIPPED', 'DELIVERED'])('gives way to the real one in a %s export', (status) =>
    expect(shipmentsAfter(['DELIVERED', parcel('1', '', assumed)], [status, deliveredLater])).toEqual([
      deliveredLater,
    ]),
  );

  it('replaces no real one', () =>
    expect(
      afterExport(['DELIVERED', deliveredLater], ['DELIVERED', parcel('1', '', assumed)]).events,
    ).toEqual([]));

  it('is dropped from an update that also lists the real one', () => {
    const shipments = [parcel('1', '', { events: [...assumed.events, ...deliveredLater.events] })];
    const { state } = given(orderStream, id).when((order) => recordOrder(order, { ...facts, shipments }));
    expect(state.facts.shipments).toEqual([deliveredLater]);
  });

  it('that was stored with no mark gets one when it is assumed again', () =>
    expect(
      shipmentsAfter(['DELIVERED', parcel('1', 'delivered')], ['DELIVERED', parcel('1', '', assumed)]),
    ).toEqual([parcel('1', '', assumed)]));
});

describe('tracking details', () => {
  const [first, second] = facts.items.map(({ sku, quantity }) => ({ items: [{ sku, quantity }] }));
  const twoParcels = [
    parcel('1', '', { ...first, ...tracked }),
    parcel('2', '', { ...second, trackingNumber: '1Z2' }),
  ];

  it('are added to a parcel that a carrier has reported on', () =>
    expect(
      shipmentsAfter(['SHIPPED', parcel('1', 'in_transit')], ['SHIPPED', parcel('1', '', tracked)]),
    ).toEqual([parcel('1', 'in_transit', tracked)]));

  it('outlive an export that has none', () =>
    expect(
      shipmentsAfter(['SHIPPED', parcel('1', '', tracked)], ['DELIVERED', parcel('1', '', assumed)]),
    ).toEqual([parcel('1', '', { ...tracked, ...assumed })]));

  it('outlive an export that only lumps the parcels together', () =>
    expect(afterExport(['SHIPPED', ...twoParcels], ['SHIPPED', parcel('1')]).events).toEqual([]));

  it('are corrected, and the old link goes with its number', () =>
    expect(
      shipmentsAfter(
        ['DELIVERED', parcel('1', '', { ...tracked, ...assumed })],
        ['DELIVERED', parcel('1', '', { trackingNumber: '1Z9', ...assumed })],
      ),
    ).toEqual([parcel('1', '', { trackingNumber: '1Z9', ...assumed })]));

  it('split a lump into its parcels, with their items', () => {
    const stated = twoParcels.map((each) => ({ ...each, ...assumed }));
    expect(shipmentsAfter(['DELIVERED', parcel('1', '', assumed)], ['DELIVERED', ...stated])).toEqual(stated);
  });

  it('are not taken from a parcel that holds other goods', () =>
    expect(afterExport(['SHIPPED', parcel('1', 'in_transit')], ['PROCESSING', twoParcels[0]]).events).toEqual(
      [],
    ));
});
