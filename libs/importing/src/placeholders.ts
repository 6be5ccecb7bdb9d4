import { formatMoney, type Payment } from '@redress/contracts';
import { BadRecord, isPlaceholder } from '@redress/shop-records';
import { isSameMoney, onto, refundedOn, type Match } from './matching';

/** What to put, in this order, once an order has real payments beside a placeholder. No refund is lost or guessed at. */
export function retirePlaceholders(orderId: string, payments: readonly Payment[]): Match[] {
  const placeholders = payments.filter(({ id }) => isPlaceholder(id, orderId));
  const real = payments.filter((payment) => !placeholders.includes(payment));
  return placeholders.flatMap((placeholder) =>
    retire(
      placeholder,
      real.filter(({ customerId }) => customerId === placeholder.customerId),
    ),
  );
}

function retire(placeholder: Payment, real: readonly Payment[]): Match[] {
  const [first, ...further] = real;
  if (!first) return [];
  const { id, refunded, currency } = placeholder;
  const struckOff = onto(placeholder, { amount: 0 });
  const shown = refundedOn(real.filter((payment) => payment.currency === currency));
  if (shown >= refunded) return [struckOff];
  if (further.length === 0 && isSameMoney(first, placeholder)) return [onto(first, { refunded }), struckOff];
  const money = (amount: number): string => formatMoney({ amount, currency });
  return [
    // It keeps the refunds, and no longer counts as paying for anything.
    onto(placeholder, { amount: refunded }),
    new BadRecord(
      `the shop shows ${money(refunded)} refunded and its charges ${money(shown)}, so the sum stays on ${id}. Import all its Stripe charges from a newer export`,
    ),
  ];
}
