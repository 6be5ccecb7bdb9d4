import { anOrder, chargeFor } from '@redress/testing';
import { refundReport } from './status-reports';

const [kept, returning] = [anOrder(), anOrder({ id: 'o2', status: 'RETURN_REQUESTED' })];
const ofDuplicate = { id: 'r1', paymentId: 'ch_again', amount: 8640, currency: 'USD', status: 'succeeded' };
const evidence = {
  orders: [kept, returning],
  charges: [
    chargeFor(kept, { id: 'ch_again', refunds: [ofDuplicate] }),
    chargeFor(kept, { outsideRefunds: [{ gatewayId: 're_1', amount: 500 }] }),
  ],
};

describe('a report on refunds', () => {
  it("holds the refund of an order's duplicate charge, and those made outside", () =>
    expect(refundReport(evidence, [kept])).toMatchObject({
      refunds: [{ id: 'r1', orderId: 'o1' }],
      outsideRefunds: [{ orderId: 'o1', amount: 500, currency: 'USD' }],
    }));

  it('leaves out those of other orders', () =>
    expect(refundReport(evidence, [returning])).toMatchObject({ refunds: [], outsideRefunds: [] }));

  it('names the orders that await a return when none is asked about', () =>
    expect(refundReport(evidence, []).orders).toMatchObject([{ id: 'o2' }]));
});
