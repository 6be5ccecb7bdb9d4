// A Policy that has been restored may authorize again what it authorized before, while the first is on its way here.
import { isAfter } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import { isByHand, type Entry } from './entry';

/** Whether Policy, as it authorized `entry`, weighed the charge of `other` and knew nothing of that refund. */
function overlooked(entry: Entry, other: Entry): boolean {
  const { id, gatewayId, paymentId } = other.refund;
  const known = entry.knownCharges.find((charge) => charge.paymentId === paymentId);
  if (!known) return false;
  // A Policy of the release before does not say, so it is taken to know all that came earlier.
  if (!known.refundIds) return isAfter(other.requestedAt, entry.requestedAt);
  return ![...known.refundIds, ...known.outsideRefundIds].some((each) => each === id || each === gatewayId);
}

const goesFirst = (rival: Entry, entry: Entry): boolean =>
  rival.attempts.length > 0 ||
  isByHand(rival) ||
  rival.refund.status !== 'requested' ||
  !isAfter(rival.requestedAt, entry.requestedAt);

/** Of two quotes, the later knows of the earlier, unless a log went back between them. Only one of those is paid. */
export function hasRival(entry: Entry, charges: readonly ChargeState[]): boolean {
  return charges
    .flatMap(({ entries }) => [...entries.values()])
    .filter(({ quoteId, refund }) => quoteId !== entry.quoteId && refund.status !== 'failed')
    .some((other) => overlooked(entry, other) && overlooked(other, entry) && goesFirst(other, entry));
}
