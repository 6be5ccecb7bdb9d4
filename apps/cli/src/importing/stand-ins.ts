import { formatMoney, type Payment } from '@redress/contracts';
import { isStandIn } from './ids';
import { isSameMoney, onto, refundedOn, type Match } from './matching';
import { BadRecord } from './records';

/** What to put, in this order, once an order has real payments beside a stand-in. No refund is lost or guessed at. */
export function retireStandIns(orderId: string, payments: readonly Payment[]): Match[] {
  const standIns = payments.filter(({ id }) => isStandIn(id, orderId));
  const real = payments.filter((payment) => !standIns.includes(payment));
  return standIns.flatMap((standIn) =>
    retire(
      standIn,
      real.filter(({ customerId }) => customerId === standIn.customerId),
    ),
  );
}

function retire(standIn: Payment, real: readonly Payment[]): Match[] {
  const [first, ...further] = real;
  if (!first) return [];
  const { id, refunded, currency } = standIn;
  const struckOff = onto(standIn, { amount: 0 });
  const shown = refundedOn(real.filter((payment) => payment.currency === currency));
  if (shown >= refunded) return [struckOff];
  if (further.length === 0 && isSameMoney(first, standIn)) return [onto(first, { refunded }), struckOff];
  const money = (amount: number): string => formatMoney({ amount, currency });
  return [
    // It keeps the refunds, and no longer counts as paying for anything.
    onto(standIn, { amount: refunded }),
    new BadRecord(
      `the shop shows ${money(refunded)} refunded and its charges ${money(shown)}, so the sum stays on ${id}. Import all its Stripe charges from a newer export`,
    ),
  ];
}
