import { planOf, type Address, type Facts, type Quote, type StepKind } from '@redress/contracts';
import type { StepEnded } from '../events';
import { freesEntitlements, type StepStage } from '../plans/lifecycle';
import type { ReceivedClaim, Taken } from '../rules/rule';

/**
 * A `cleared` quote has the exception and the consent that it needs, and only the last check of the facts is left.
 * A plan that ends in a refund stays `authorized`. Any other ends `done`, `failed` or `in_doubt`.
 */
type RemedyStage =
  | 'quoted'
  | 'awaiting_exception'
  | 'offered'
  | 'cleared'
  | StepStage
  | 'between_steps'
  | StepEnded['outcome'];

/** A quote on its way through its plan. */
export interface Remedy {
  caseId: string;
  claimId: string;
  claim: ReceivedClaim;
  address?: Address;
  quote: Quote;
  facts: Facts;
  quotedAt: string;
  stage: RemedyStage;
  /** The steps of its plan that have begun. The last is under way, and the others are done. */
  begun: readonly StepKind[];
  /** When a worker must act on it: its deadline, or at once when it is cleared. */
  dueAt?: string;
  /** When the quote took its entitlements. */
  takenAt?: string;
  failedRefunds: readonly string[];
}

/** The remedy's quote, while it holds its entitlements. */
export function asTaken(remedy: Remedy | undefined): Taken | undefined {
  if (remedy?.takenAt === undefined || remedy.stage === 'failed') return undefined;
  const { quote, takenAt, failedRefunds } = remedy;
  const refundIds = quote.refunds.map(({ refundId }) => refundId);
  if (freesEntitlements(planOf(quote), refundIds, failedRefunds)) return undefined;
  const isUnconfirmed = remedy.begun.at(-1) === 'cancel';
  return {
    ...quote,
    takenAt,
    ...(failedRefunds.length > 0 && { unpaid: true }),
    ...(isUnconfirmed && { unconfirmed: true }),
  };
}
