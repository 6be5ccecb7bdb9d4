import { isId } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import { bookDispute } from '../checks/readings';
import type { PaymentsEvent } from '../events';

const OF_REFUNDS = /^(refund\.|charge\.refund)/;
const OF_DISPUTES = /^charge\.dispute\./;

/** All that is taken from a webhook. Its amounts and statuses may be days old, so they are read afresh. */
export interface Prompt {
  type: string;
  /** Each id that the shop may know the payment by. */
  paymentIds: string[];
}

const fieldOf = (value: unknown, name: string): unknown =>
  typeof value === 'object' && value !== null ? Reflect.get(value, name) : undefined;

export function promptIn(stripeEvent: unknown): Prompt | undefined {
  const type = fieldOf(stripeEvent, 'type');
  if (!isId(type) || !(OF_REFUNDS.test(type) || OF_DISPUTES.test(type))) return undefined;
  const object = fieldOf(fieldOf(stripeEvent, 'data'), 'object');
  const names = [type === 'charge.refunded' ? 'id' : 'charge', 'payment_intent'];
  return { type, paymentIds: names.map((name) => fieldOf(object, name)).filter(isId) };
}

/** That a charge was disputed stays true however late the news comes, so it need not wait for the check. */
export function recordPrompt(charge: ChargeState, { type }: Prompt): PaymentsEvent[] {
  if (!charge.recorded) return [];
  return [
    ...(OF_DISPUTES.test(type) ? bookDispute(charge) : []),
    { type: 'CheckPrompted', data: { by: type } },
  ];
}
