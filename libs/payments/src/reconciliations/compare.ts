// A refund that the gateway has belongs to the period in which the gateway made it, and any other to the period in
// which it was requested. So each is in exactly one period, and none is a difference for lying across an edge.
import type { Difference, DifferenceKind, LedgerLine, Report, Side, Total } from '@redress/api';
import { compareTimes, totalOf } from '@redress/contracts';
import type { ChargeState } from '../charges/charge';
import { counterpartOf } from '../checks/readings';
import { isWithin, type GatewayRefund, type Period } from '../gateways/gateway';
import { isByHand, isInDoubt } from '../refunds/entry';
import { linesOf } from '../refunds/ledger';

/** One refund, on one side or on both. */
interface Pair {
  line?: LedgerLine;
  refund?: GatewayRefund;
  /** The refund of ours whose id `refund` carries, though it is not that one's counterpart. */
  repeats?: LedgerLine;
}

const isPaid = ({ status }: Side): boolean => status === 'pending' || status === 'succeeded';

/** The ledger's refunds of the period that the gateway should have, and that are not among `refunds`. */
export function unmatched(
  charge: ChargeState,
  refunds: readonly GatewayRefund[],
  period: Period,
): LedgerLine[] {
  return linesOf(charge).filter(
    (line) =>
      isWithin(period, line.requestedAt) && isExpected(charge, line) && !matchOf(charge, line, refunds),
  );
}

/** A refund that was paid by hand is in other books. So may be an imported one that the gateway never showed. */
function isExpected({ entries, outside }: ChargeState, line: LedgerLine): boolean {
  const entry = entries.get(line.id);
  if (entry) return !isByHand(entry) && (isPaid(line) || isInDoubt(entry));
  return isPaid(line) && outside.get(line.id)?.createdAt !== undefined;
}

function matchOf(
  { entries }: ChargeState,
  line: LedgerLine,
  refunds: readonly GatewayRefund[],
): GatewayRefund | undefined {
  const entry = entries.get(line.id);
  return entry ? counterpartOf(entry, refunds) : refunds.find(({ id }) => id === line.gatewayId);
}

/** Refunds are listed oldest first, under each id of their payment. */
export function byPayment(refunds: readonly GatewayRefund[]): Map<string, GatewayRefund[]> {
  const groups = new Map<string, GatewayRefund[]>();
  for (const refund of refunds.toSorted((a, b) => compareTimes(a.createdAt, b.createdAt)))
    for (const id of refund.paymentIds) groups.set(id, [...(groups.get(id) ?? []), refund]);
  return groups;
}

/** `atGateway` holds the period's refunds, and all those of each charge that had any left `unmatched`. */
export function compare(
  charges: readonly ChargeState[],
  atGateway: readonly GatewayRefund[],
  period: Period,
): Pick<Report, 'compared' | 'totals' | 'differences'> {
  const refundsOf = byPayment(atGateway);
  const pairs = new Map(atGateway.map((refund): [string, Pair] => [refund.id, { refund }]));
  for (const { recorded } of charges) pairs.delete(recorded?.capture.releaseId ?? '');
  const alone: Pair[] = [];
  for (const charge of charges) {
    const refunds = refundsOf.get(charge.id) ?? [];
    alone.push(...unmatched(charge, refunds, period).map((line) => ({ line })));
    for (const line of linesOf(charge)) {
      const match = matchOf(charge, line, refunds);
      for (const refund of refunds) {
        const pair = pairs.get(refund.id);
        if (refund === match) pairs.set(refund.id, { ...pair, line });
        else if (refund.refundId === line.id) pairs.set(refund.id, { ...pair, repeats: line });
      }
    }
  }
  const inPeriod = [
    ...[...pairs.values()].filter(({ refund }) => refund && isWithin(period, refund.createdAt)),
    ...alone,
  ];
  return {
    compared: inPeriod.length,
    totals: totalsOf(inPeriod),
    differences: inPeriod.flatMap(differencesIn),
  };
}

function differencesIn(pair: Pair): Difference[] {
  const { refund } = pair;
  const line = pair.repeats ?? pair.line;
  return kindsOf(pair).map((kind) => ({
    kind,
    paymentId: line?.paymentId ?? refund?.paymentIds[0],
    orderId: line?.orderId,
    ledger: line && sideOf(line),
    gateway: refund && sideOf(refund),
  }));
}

function kindsOf({ line, refund, repeats }: Pair): DifferenceKind[] {
  if (refund && repeats && isPaid(refund)) return [repeats.status === 'failed' ? 'status' : 'paid_twice'];
  if (!line) return refund && isPaid(refund) ? ['unknown_to_ledger'] : [];
  const isUndecided = line.status === 'requested' || line.status === 'unknown';
  if (!refund) return [isUndecided ? 'outcome_unknown' : 'missing_at_gateway'];
  const differing = (['amount', 'currency', 'status'] as const).filter(
    (field) => line[field] !== refund[field],
  );
  return differing.map((field) => (field === 'status' && isUndecided ? 'outcome_unknown' : field));
}

const sideOf = ({ id, amount, currency, status }: Side): Side => ({ id, amount, currency, status });

function totalsOf(pairs: readonly Pair[]): Total[] {
  const ledger = pairs.flatMap(({ line }) => line ?? []).filter(isPaid);
  const gateway = pairs.flatMap(({ refund }) => refund ?? []).filter(isPaid);
  const currencies = new Set([...ledger, ...gateway].map(({ currency }) => currency));
  return [...currencies].sort().map((currency) => {
    const total = (sides: readonly Side[]): number =>
      totalOf(sides.filter((side) => side.currency === currency));
    return { currency, ledger: total(ledger), gateway: total(gateway) };
  });
}
