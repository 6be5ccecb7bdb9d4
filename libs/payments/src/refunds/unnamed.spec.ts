import { DAY, plus } from '@redress/contracts';
import { NOW } from '@redress/testing';
import { refundedOn } from '../charges/charge';
import { accepted, charged, facts, ours, read, theirs } from '../charges/charge.suite';
import { importCharge } from '../charges/record-charge';

const stated = (change) => (charge) => importCharge(charge, { ...facts, ...change });
const imported = charged.after(stated({ refunded: 500 }));
const total = (story) => refundedOn(story.state);

describe('an imported sum of refunds', () => {
  it('is booked once, grows with a newer export, and does not shrink with an older one', () => {
    expect(imported.when(stated({ refunded: 500 })).events).toEqual([]);
    expect(total(imported.after(stated({ refunded: 800 }), stated({ refunded: 500 })))).toBe(800);
  });

  it('includes what Redress itself refunded', () =>
    expect(accepted('succeeded').when(stated({ refunded: 8640 })).events).toEqual([]));

  it('stands for the refunds that the gateway had made by then, so a quote that knew it still holds', () =>
    expect(
      imported.when(
        read(theirs('succeeded', { amount: 200 }), theirs('succeeded', { id: 're_3', amount: 300 })),
      ).events,
    ).toEqual([]));

  it('does not hide a refund that was made afterwards', () =>
    expect(total(imported.after(read(theirs('succeeded', { createdAt: plus(NOW, DAY) }))))).toBe(1000));

  it("gives way to the gateway's refunds when they come to more", () => {
    const reading = read(theirs(), theirs('succeeded', { id: 're_3', amount: 100 }));
    expect(total(imported.after(reading, reading))).toBe(600);
  });

  it('gives way to the same refunds by name, as far as they go', () => {
    const named = imported.after(stated({ refunds: [{ gatewayId: 're_2', amount: 200 }], refunded: 200 }));
    expect([total(named), named.when(stated({ refunded: 500 })).events]).toEqual([500, []]);
  });

  it('does not swallow a named refund that comes with no sum', () => {
    const named = stated({ refunds: [{ gatewayId: 're_2', amount: 200 }] });
    expect(total(imported.after(named, named))).toBe(700);
  });

  it.each([
    ['a listed refund', { refunds: [{ gatewayId: 're_2', amount: 500 }], refunded: 500 }],
    ['a bare sum', { refunded: 500 }],
  ])('frees %s that the gateway shows failed, whatever is repeated afterwards', (_, file) => {
    const failed = charged.after(stated(file), read(theirs('failed')));
    expect(total(failed)).toBe(0);
    for (const step of [stated(file), read(theirs('failed')), read(theirs('pending'))])
      expect(failed.when(step).events).toEqual([]);
    expect(total(failed.after(stated({ refunded: 300 })))).toBe(300);
  });

  it('stays when a failed refund was made good, or is of another amount', () => {
    expect(imported.when(read(theirs('failed'), theirs('succeeded', { id: 're_3' }))).events).toEqual([]);
    expect(imported.when(read(theirs('failed', { amount: 600 }))).events).toEqual([]);
  });

  it("does not bring back Redress's own refund once it has failed", () =>
    expect(
      accepted('pending')
        .after(read(ours('failed')))
        .when(stated({ refunded: 8640 })).events,
    ).toEqual([]));

  it('is refused beyond the payment', () =>
    expect(charged.when(stated({ refunded: 8641 })).refusal).toBe('refund_exceeds_payment'));

  it('goes with a payment that is struck off, which a named refund prevents', () => {
    expect(total(imported.after(stated({ amount: 0 })))).toBe(0);
    expect(charged.after(read(theirs())).when(stated({ amount: 0 })).refusal).toBe('payment_has_refunds');
  });
});
