import {
  earliest,
  planOf,
  withEntry,
  withoutEntry,
  type Address,
  type Claim,
  type Recorded,
  type StreamKind,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';
import {
  evolveExceptions,
  exceptionChangedBy,
  indexEntriesOf,
  type Exceptions,
} from '../exceptions/exception';
import { LIFECYCLE, nextStep, stepBegunBy } from '../plans/lifecycle';
import type { ReceivedClaim, Tally } from '../rules/rule';
import { EMPTY_TALLY, recounted } from '../rules/tally';
import { withHeld, type HeldGoods } from './held-goods';
import { asTaken, type Remedy } from './remedy';
import { withQuoteOn, withTaken, type TakenIndex } from './taken-index';

export interface OpenClaim {
  id: string;
  caseId: string;
  claim: ReceivedClaim;
  address?: Address;
  byStaff?: boolean;
  receivedAt: string;
}

/** One stream for each customer, so that every race between their quotes has one winner. */
export interface RemediesState {
  customerId: string;
  /** Every claim, by id. */
  received: ReadonlyMap<string, Claim>;
  /** The claims that await a ruling. */
  claims: ReadonlyMap<string, OpenClaim>;
  /** The remedies by quote. One that is void is forgotten. */
  live: ReadonlyMap<string, Remedy>;
  /** The live ones that have a `dueAt`: few, however long the history. */
  pending: ReadonlyMap<string, Remedy>;
  taken: TakenIndex;
  tally: Tally;
  /** The quotes that had begun a step in events which the log has lost, by order. */
  lost: TakenIndex;
  held: HeldGoods;
  exceptions: Exceptions;
  /** The quotes whose exceptions were refused, by order. */
  refused: TakenIndex;
}

export const remediesStream: StreamKind<RemediesState, PolicyEvent> = {
  name: 'remedies',
  initial: (customerId) => ({
    customerId,
    received: new Map(),
    claims: new Map(),
    live: new Map(),
    pending: new Map(),
    taken: new Map(),
    tally: EMPTY_TALLY,
    lost: new Map(),
    held: new Map(),
    exceptions: new Map(),
    refused: new Map(),
  }),
  evolve: (remedies, event) => ({
    ...evolve(remedies, event),
    exceptions: evolveExceptions(remedies, event),
  }),
  customerOf: ({ customerId }) => customerId,
  items: {
    changedBy: exceptionChangedBy,
    indexEntries: ({ exceptions }, id) => indexEntriesOf(exceptions.get(id)),
  },
  dueAt: ({ claims, pending }) =>
    earliest([
      ...[...claims.values()].map(({ receivedAt }) => receivedAt),
      ...[...pending.values()].map(({ dueAt }) => dueAt),
    ]),
};

function evolve(remedies: RemediesState, event: Recorded<PolicyEvent>): RemediesState {
  const { type, data, time, actor } = event;
  switch (type) {
    case 'ClaimReceived': {
      const { claimId: id, caseId, byStaff, addressDigest, personal } = data;
      const staff = byStaff ? /^(?:operator|manager):(.+)$/.exec(actor)?.[1] : undefined;
      const claim = { ...data.claim, addressDigest, staff };
      return {
        ...remedies,
        received: withEntry(remedies.received, id, data.claim),
        claims: withEntry(remedies.claims, id, {
          id,
          caseId,
          claim,
          byStaff,
          address: personal?.address,
          receivedAt: time,
        }),
      };
    }
    case 'ClaimDenied':
      return { ...remedies, claims: withoutEntry(remedies.claims, data.claimId) };
    case 'QuoteIssued': {
      const { claimId, quote } = data;
      const { claim = quote, address } = remedies.claims.get(claimId) ?? {};
      const remedy: Remedy = {
        ...data,
        claim,
        address,
        quotedAt: time,
        stage: 'quoted',
        begun: [],
        dueAt: quote.expiresAt,
        failedRefunds: [],
      };
      return withRemedy({ ...remedies, claims: withoutEntry(remedies.claims, claimId) }, remedy);
    }
    case 'ExceptionRequested':
      return update(remedies, data.quote.id, {
        stage: 'awaiting_exception',
        dueAt: earliest([data.escalatesAt, data.expiresAt]),
      });
    case 'ExceptionEscalated':
      return update(remedies, data.quoteId, { dueAt: remedies.exceptions.get(data.exceptionId)?.expiresAt });
    case 'ExceptionDecided': {
      const orderId = remedies.live.get(data.quoteId)?.quote.orderId;
      if (data.decision === 'grant' || orderId === undefined) return remedies;
      return { ...remedies, refused: withQuoteOn(remedies.refused, orderId, data.quoteId) };
    }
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
    case 'RefundReleased': {
      const earlier = remedies.live.get(data.quoteId)?.failedRefunds ?? [];
      return update(remedies, data.quoteId, { failedRefunds: [...earlier, data.refundId] });
    }
    case 'StepEnded': {
      const remedy = remedies.live.get(data.quoteId);
      if (!remedy) return remedies;
      const goesOn = data.outcome === 'done' && nextStep(planOf(remedy.quote), remedy.begun);
      return withRemedy(remedies, {
        ...remedy,
        stage: goesOn ? 'between_steps' : data.outcome,
        dueAt: goesOn ? time : undefined,
      });
    }
    case 'QuoteSplit': {
      const whole = remedies.live.get(data.quoteId);
      if (!whole) return remedies;
      const withRest = withRemedy(
        { ...remedies, taken: withTaken(remedies.taken, data.part) },
        { ...whole, quote: data.rest },
      );
      return withRemedy(withRest, { ...whole, quote: data.part, stage: 'between_steps', dueAt: time });
    }
    case 'GoodsHeld':
      return { ...remedies, held: withHeld(remedies.held, data) };
    case 'RemedyLost':
      return { ...remedies, lost: withQuoteOn(remedies.lost, data.orderId, data.quoteId) };
    case 'OfferDrafted':
      return withoutRemedy(remedies, data.quote.id);
    case 'QuoteVoided':
      return withoutRemedy(remedies, data.quoteId);
    default:
      return evolvePlan(remedies, event);
  }
}

function evolvePlan(remedies: RemediesState, event: Recorded<PolicyEvent>): RemediesState {
  const step = stepBegunBy(event);
  const remedy = step && remedies.live.get(step.quoteId);
  if (!remedy) return remedies;
  return withRemedy(
    { ...remedies, taken: withTaken(remedies.taken, remedy.quote) },
    {
      ...remedy,
      stage: LIFECYCLE[step.kind].stage,
      begun: [...remedy.begun, step.kind],
      dueAt: step.dueBy,
      takenAt: event.time,
    },
  );
}

function update(remedies: RemediesState, quoteId: string, change: Partial<Remedy>): RemediesState {
  const remedy = remedies.live.get(quoteId);
  return remedy ? withRemedy(remedies, { ...remedy, ...change }) : remedies;
}

function withRemedy(remedies: RemediesState, remedy: Remedy): RemediesState {
  const { live, pending, tally } = remedies;
  const { id } = remedy.quote;
  return {
    ...remedies,
    live: withEntry(live, id, remedy),
    tally: recounted(tally, asTaken(live.get(id)), asTaken(remedy)),
    pending: remedy.dueAt === undefined ? withoutEntry(pending, id) : withEntry(pending, id, remedy),
  };
}

function withoutRemedy(remedies: RemediesState, quoteId: string): RemediesState {
  const { live, pending, tally } = remedies;
  return {
    ...remedies,
    live: withoutEntry(live, quoteId),
    tally: recounted(tally, asTaken(live.get(quoteId)), undefined),
    pending: withoutEntry(pending, quoteId),
  };
}
