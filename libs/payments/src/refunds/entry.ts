import { BY_HAND, HOUR, plus, SECOND, type OfRefund, type Recorded, type Refund } from '@redress/contracts';
import type { PaymentsEvent, RefundRequested } from '../events';

/** One refund in the ledger. */
export interface Entry extends RefundRequested {
  requestedAt: string;
  /** When each call to the gateway began. */
  attempts: readonly string[];
  /** Calls that may have moved money without our hearing of it. */
  doubtfulAttempts: number;
  escalated: boolean;
  /** The refund waits for payments to resume. */
  held: boolean;
  wasHeld: boolean;
  /** What keeps the gateway from taking it. */
  heldBy?: string;
  wasObstructed: boolean;
  /** The sandbox accepted it. */
  sandbox: boolean;
  /** When the refund last changed status, or was held or escalated. */
  changedAt: string;
}

export function newEntry(request: RefundRequested, requestedAt: string): Entry {
  return {
    ...request,
    requestedAt,
    attempts: [],
    doubtfulAttempts: 0,
    escalated: false,
    held: false,
    wasHeld: false,
    wasObstructed: false,
    sandbox: false,
    changedAt: requestedAt,
  };
}

export function evolveEntry(entry: Entry, { type, data, time }: Recorded<PaymentsEvent>): Entry {
  switch (type) {
    case 'RefundAttempted':
      return {
        ...entry,
        attempts: [...entry.attempts, time],
        doubtfulAttempts: entry.doubtfulAttempts + 1,
        held: false,
        heldBy: undefined,
      };
    case 'RefundDeferred':
      return { ...entry, doubtfulAttempts: entry.doubtfulAttempts - 1 };
    case 'RefundEscalated':
      return { ...entry, refund: data.refund, escalated: true, changedAt: time };
    case 'RefundHeld':
    case 'RefundObstructed':
    case 'AttemptHeld':
      return 'cause' in data && data.cause
        ? { ...entry, held: false, heldBy: data.cause, wasObstructed: true, changedAt: time }
        : { ...entry, held: true, heldBy: undefined, wasHeld: true, changedAt: time };
    case 'RefundAccepted':
      return { ...entry, refund: data.refund, sandbox: data.sandbox, changedAt: time };
    default:
      return 'refund' in data ? { ...entry, refund: data.refund, changedAt: time } : entry;
  }
}

export const isUndecided = ({ refund }: Entry): boolean =>
  refund.status === 'requested' || refund.status === 'unknown';

/** Staff were told to pay it, so no gateway may, whatever is said of its charge later. */
export const isByHand = ({ heldBy }: Entry): boolean => heldBy === BY_HAND;

/** Money may have left, and the gateway has not said so. */
export const isInDoubt = (entry: Entry): boolean => isUndecided(entry) && entry.doubtfulAttempts > 0;

/** The gateway keeps it from being sent, and no call of ours can have paid it. */
export const isHeldUnsent = (entry: Entry): boolean =>
  entry.heldBy !== undefined && entry.refund.status === 'requested' && !isInDoubt(entry);

export function nextAttemptAt(entry: Entry): string | undefined {
  if (!isUndecided(entry) || entry.escalated || isByHand(entry)) return undefined;
  const lastAttempt = entry.attempts.at(-1);
  if (lastAttempt === undefined) return entry.requestedAt;
  return plus(lastAttempt, Math.min(SECOND * 2 ** (entry.attempts.length - 1), HOUR));
}

/** The fields that every event about an entry carries, with the refund as it will stand. */
export function about({ caseId, quoteId, reason, refund }: OfRefund, change: Partial<Refund>): OfRefund {
  return { caseId, quoteId, reason, refund: { ...refund, ...change } };
}
