import {
  earliest,
  type Claim,
  type Facts,
  type PolicyEvent,
  type Quote,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';

export interface OpenClaim {
  id: string;
  caseId: string;
  claim: Claim;
  receivedAt: string;
}

export type Stage = 'quoted' | 'offered' | 'consented' | 'awaiting_return' | 'authorized';

/** A quote on its way to being paid. */
export interface Remedy {
  caseId: string;
  claimId: string;
  claim: Claim;
  quote: Quote;
  facts: Facts;
  quotedAt: string;
  stage: Stage;
  /** When a worker must act on it: its deadline, or at once after consent. */
  dueAt?: string;
  failedRefunds: readonly string[];
}

/** One stream for each customer, so that every race between their quotes has one winner. */
export interface Remedies {
  customerId: string;
  claims: ReadonlyMap<string, OpenClaim>;
  /** By quote. One that is void is forgotten. */
  live: ReadonlyMap<string, Remedy>;
}

export const remediesStream: StreamKind<Remedies, PolicyEvent> = {
  name: 'remedies',
  initial: (customerId) => ({ customerId, claims: new Map(), live: new Map() }),
  evolve,
  customerOf: ({ customerId }) => customerId,
  dueAt: ({ claims, live }) =>
    earliest([
      ...[...claims.values()].map(({ receivedAt }) => receivedAt),
      ...[...live.values()].map(({ dueAt }) => dueAt),
    ]),
};

function evolve(remedies: Remedies, { type, data, time }: Recorded<PolicyEvent>): Remedies {
  switch (type) {
    case 'ClaimReceived': {
      const claim = { id: data.claimId, caseId: data.caseId, claim: data.claim, receivedAt: time };
      return { ...remedies, claims: new Map(remedies.claims).set(claim.id, claim) };
    }
    case 'ClaimDenied':
      return { ...remedies, claims: without(remedies.claims, data.claimId) };
    case 'QuoteIssued': {
      const { caseId, claimId, quote, facts } = data;
      const claim = remedies.claims.get(claimId)?.claim ?? quote;
      const remedy: Remedy = {
        caseId,
        claimId,
        claim,
        quote,
        facts,
        quotedAt: time,
        stage: 'quoted',
        dueAt: quote.expiresAt,
        failedRefunds: [],
      };
      return {
        ...remedies,
        claims: without(remedies.claims, claimId),
        live: new Map(remedies.live).set(quote.id, remedy),
      };
    }
    case 'OfferReleased':
      return update(remedies, data.quote.id, () => ({ stage: 'offered' }));
    case 'ConsentRecorded':
      return update(remedies, data.quoteId, () => ({ stage: 'consented', dueAt: time }));
    case 'ReturnApproved':
      return update(remedies, data.quoteId, () => ({ stage: 'awaiting_return', dueAt: data.dueBy }));
    case 'RefundAuthorized':
      return update(remedies, data.quote.id, () => ({ stage: 'authorized', dueAt: undefined }));
    case 'RefundReleased':
      return update(remedies, data.quoteId, ({ failedRefunds }) => ({
        failedRefunds: [...failedRefunds, data.refundId],
      }));
    case 'QuoteVoided':
      return { ...remedies, live: without(remedies.live, data.quoteId) };
    case 'RulebookPublished':
      return remedies;
  }
}

function update(remedies: Remedies, quoteId: string, change: (remedy: Remedy) => Partial<Remedy>): Remedies {
  const remedy = remedies.live.get(quoteId);
  if (!remedy) return remedies;
  return { ...remedies, live: new Map(remedies.live).set(quoteId, { ...remedy, ...change(remedy) }) };
}

function without<Value>(map: ReadonlyMap<string, Value>, key: string): Map<string, Value> {
  const rest = new Map(map);
  rest.delete(key);
  return rest;
}

/** The quotes that hold their entitlements. Only a confirmed failure of all its refunds frees a quote's. */
export function takenBy({ live }: Remedies): Quote[] {
  return [...live.values()]
    .filter(({ stage }) => stage === 'awaiting_return' || stage === 'authorized')
    .filter(({ quote, failedRefunds }) =>
      quote.refunds.some(({ refundId }) => !failedRefunds.includes(refundId)),
    )
    .map(({ quote }) => quote);
}
