import {
  earliest,
  withEntry,
  withoutEntry,
  type Claim,
  type Facts,
  type PolicyEvent,
  type Quote,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import { evolveExceptions, exceptionListings, type Exceptions } from '../exceptions/exception';
import type { Taken } from '../rules/rule';

export interface OpenClaim {
  id: string;
  caseId: string;
  claim: Claim;
  byStaff?: boolean;
  receivedAt: string;
}

/** `cleared`: it has the exception and the consent that it needs, and only the last check of the facts is left. */
export type RemedyStage =
  'quoted' | 'awaiting_exception' | 'offered' | 'cleared' | 'awaiting_return' | 'cancelling' | 'authorized';

/** A quote on its way to being paid. */
export interface Remedy {
  caseId: string;
  claimId: string;
  claim: Claim;
  quote: Quote;
  facts: Facts;
  quotedAt: string;
  stage: RemedyStage;
  /** When a worker must act on it: its deadline, or at once when it is cleared. */
  dueAt?: string;
  /** When it took its entitlements. */
  takenAt?: string;
  failedRefunds: readonly string[];
}

/** One stream for each customer, so that every race between their quotes has one winner. */
export interface RemediesState {
  customerId: string;
  /** Every claim, by id. */
  received: ReadonlyMap<string, Claim>;
  /** The claims that await a ruling. */
  claims: ReadonlyMap<string, OpenClaim>;
  /** By quote. One that is void is forgotten. */
  live: ReadonlyMap<string, Remedy>;
  exceptions: Exceptions;
}

export const remediesStream: StreamKind<RemediesState, PolicyEvent> = {
  name: 'remedies',
  initial: (customerId) => ({
    customerId,
    received: new Map(),
    claims: new Map(),
    live: new Map(),
    exceptions: new Map(),
  }),
  evolve: (remedies, event) => ({
    ...evolve(remedies, event),
    exceptions: evolveExceptions(remedies, event),
  }),
  customerOf: ({ customerId }) => customerId,
  listings: ({ exceptions }) => exceptionListings(exceptions),
  dueAt: ({ claims, live }) =>
    earliest([
      ...[...claims.values()].map(({ receivedAt }) => receivedAt),
      ...[...live.values()].map(({ dueAt }) => dueAt),
    ]),
};

function evolve(remedies: RemediesState, { type, data, time }: Recorded<PolicyEvent>): RemediesState {
  switch (type) {
    case 'ClaimReceived': {
      const { claimId: id, ...claim } = data;
      return {
        ...remedies,
        received: withEntry(remedies.received, id, claim.claim),
        claims: withEntry(remedies.claims, id, { id, ...claim, receivedAt: time }),
      };
    }
    case 'ClaimDenied':
      return { ...remedies, claims: withoutEntry(remedies.claims, data.claimId) };
    case 'QuoteIssued': {
      const { claimId, quote } = data;
      const claim = remedies.claims.get(claimId)?.claim ?? quote;
      const remedy: Remedy = {
        ...data,
        claim,
        quotedAt: time,
        stage: 'quoted',
        dueAt: quote.expiresAt,
        failedRefunds: [],
      };
      return {
        ...remedies,
        claims: withoutEntry(remedies.claims, claimId),
        live: withEntry(remedies.live, quote.id, remedy),
      };
    }
    case 'ExceptionRequested':
      return update(remedies, data.quote.id, {
        stage: 'awaiting_exception',
        dueAt: earliest([data.escalatesAt, data.expiresAt]),
      });
    case 'ExceptionEscalated':
      return update(remedies, data.quoteId, { dueAt: remedies.exceptions.get(data.exceptionId)?.expiresAt });
    case 'OfferReleased': {
      const { id, needsConsent, expiresAt } = data.quote;
      return update(
        remedies,
        id,
        needsConsent ? { stage: 'offered', dueAt: expiresAt } : { stage: 'cleared', dueAt: time },
      );
    }
    case 'ConsentRecorded':
      return update(remedies, data.quoteId, { stage: 'cleared', dueAt: time });
    case 'ReturnApproved':
      return update(remedies, data.quoteId, { stage: 'awaiting_return', dueAt: data.dueBy, takenAt: time });
    case 'CancellationApproved':
      return update(remedies, data.quoteId, { stage: 'cancelling', dueAt: undefined, takenAt: time });
    case 'RefundAuthorized':
      return update(remedies, data.quote.id, { stage: 'authorized', dueAt: undefined, takenAt: time });
    case 'RefundReleased': {
      const earlier = remedies.live.get(data.quoteId)?.failedRefunds ?? [];
      return update(remedies, data.quoteId, { failedRefunds: [...earlier, data.refundId] });
    }
    case 'OfferDrafted':
      return { ...remedies, live: withoutEntry(remedies.live, data.quote.id) };
    case 'QuoteVoided':
      return { ...remedies, live: withoutEntry(remedies.live, data.quoteId) };
    default:
      return remedies;
  }
}

function update(remedies: RemediesState, quoteId: string, change: Partial<Remedy>): RemediesState {
  const remedy = remedies.live.get(quoteId);
  return remedy
    ? { ...remedies, live: withEntry(remedies.live, quoteId, { ...remedy, ...change }) }
    : remedies;
}

/** The quotes that hold their entitlements. A confirmed failure frees one, unless part was paid or the goods are back. */
export function takenBy({ live }: RemediesState): Taken[] {
  return [...live.values()].flatMap(({ quote, takenAt, failedRefunds }) => {
    const allFailed = quote.refunds.every(({ refundId }) => failedRefunds.includes(refundId));
    const isFreed = allFailed && !quote.returnRequired;
    return takenAt === undefined || isFreed
      ? []
      : [{ ...quote, takenAt, ...(failedRefunds.length > 0 && { unpaid: true }) }];
  });
}
