import { DAY, plus } from '@redress/contracts';
import { NOW, anOrder, given } from '@redress/testing';
import { orderStream } from './order';
import { recordExport } from './record-export';
import { recordOrder } from './record-order';

const { id, fulfilment: _, ...facts } = anOrder();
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
