import { DAY, plus } from '@redress/contracts';
import { NOW } from '@redress/testing';
import { refundedOn } from '../charges/charge';
import { accepted, charged, facts, read, theirs } from '../charges/charge.suite';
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
    const named = imported.after(stated({ refunds: [{ gatewayId: 're_2', amount: 200 }] }));
    expect([total(named), named.when(stated({ refunded: 500 })).events]).toEqual([500, []]);
  });

  it('is refused beyond the payment', () =>
    expect(charged.when(stated({ refunded: 8641 })).refusal).toBe('refund_exceeds_payment'));

  it('goes with a payment that is struck off, which a named refund prevents', () => {
    expect(total(imported.after(stated({ amount: 0 })))).toBe(0);
    expect(charged.after(read(theirs())).when(stated({ amount: 0 })).refusal).toBe('payment_has_refunds');
  });
});
