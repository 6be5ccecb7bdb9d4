import {
  DAY,
  holdsPayments,
  isShopStep,
  planOf,
  plus,
  type Charge,
  type Decision,
  type Facts,
  type OfQuote,
  type Quote,
  type Rulebook,
  type Step,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';
import { voided } from '../quotes/voiding';
import type { RemediesState } from '../remedies/remedies';
import type { Remedy } from '../remedies/remedy';
import { refundsTakenOn } from '../remedies/taken';
import { LIFECYCLE, nextStep, stepUnderWay, type Moment, type StepBegun, type StepResult } from './lifecycle';
import { shopActionFor, unpriced } from './shop-actions';

/** Beginning a plan's first step freezes its terms, so nothing is assessed again. */
export function beginNextStep(remedies: RemediesState, remedy: Remedy, moment: Moment): StepBegun[] {
  const step = nextStepOf(remedy);
  return step ? [begin(step, remedies, remedy, moment)] : [];
}

const nextStepOf = ({ quote, begun }: Remedy): Step | undefined => nextStep(planOf(quote), begun);

/** The stop switch holds goods and credit as it holds money. */
export function mustWait(remedy: Remedy, rulebook: Rulebook): boolean {
  const step = nextStepOf(remedy);
  return step !== undefined && LIFECYCLE[step.kind].waitsForPayments === true && holdsPayments(rulebook);
}

export function resumePlan(remedies: RemediesState, quoteId: string, moment: Moment): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  return remedy?.stage === 'between_steps' ? beginNextStep(remedies, remedy, moment) : [];
}

/** A result that the step under way does not await is late or repeated, and changes nothing. */
export function endStep(
  remedies: RemediesState,
  { quoteId }: OfQuote,
  result: StepResult,
): Decision<PolicyEvent> {
  const remedy = remedies.live.get(quoteId);
  if (!remedy) return [];
  const step = stepUnderWay(remedy);
  if (result === step?.failedOn) return [voided(remedy, 'stale')];
  if (result !== step?.doneOn) return [];
  // A refund needs no rulebook, so it need not wait for the worker.
  return nextStepOf(remedy)?.kind === 'refund'
    ? [authorized(remedies, remedy)]
    : [{ type: 'StepEnded', data: { caseId: remedy.caseId, quoteId, outcome: 'done' } }];
}

function begin(step: Step, remedies: RemediesState, remedy: Remedy, moment: Moment): StepBegun {
  const { caseId, quote, facts } = remedy;
  const quoteId = quote.id;
  if (isShopStep(step))
    return { type: 'ShopActionAuthorized', data: shopActionFor(step, remedies, remedy, moment) };
  switch (step.kind) {
    case 'cancel': {
      if (!facts.order) throw new TypeError(`Quote ${quoteId} cancels an order that its facts do not hold`);
      const { total } = facts.order;
      const terms = { total, confirmWithinHours: moment.rulebook.shopActionWithinHours };
      return { type: 'CancellationApproved', data: { caseId, quoteId, orderId: step.orderId, ...terms } };
    }
    case 'await_return': {
      const { returnWithinDays, returnAddress } = moment.rulebook;
      const terms = {
        dueBy: plus(moment.now, returnWithinDays * DAY),
        items: unpriced(quote.items),
        returnAddress,
      };
      return { type: 'ReturnApproved', data: { caseId, quoteId, orderId: step.orderId, ...terms } };
    }
    case 'refund':
      return authorized(remedies, remedy);
  }
}

function authorized(remedies: RemediesState, { caseId, quote, facts }: Remedy): StepBegun {
  const taken = refundsTakenOn(remedies, facts.charges);
  const knownCharges = chargesBehind(quote, facts).map(({ id, outsideRefunds }) => ({
    paymentId: id,
    outsideRefundIds: outsideRefunds.map(({ gatewayId }) => gatewayId),
    refundIds: taken.filter(({ paymentId }) => paymentId === id).map(({ refundId }) => refundId),
  }));
  return { type: 'RefundAuthorized', data: { caseId, quote, knownCharges } };
}

/** The facts for a duplicate hold every matching pair, and what happens to another pair has no bearing on this one. */
function chargesBehind({ duplication, refunds }: Quote, { charges }: Facts): Charge[] {
  if (!duplication) return charges;
  const pair = charges.filter(
    ({ id }) => id === duplication.originalPaymentId || refunds.some(({ paymentId }) => paymentId === id),
  );
  return charges.filter(
    (charge) =>
      pair.includes(charge) ||
      pair.some(({ orderId }) => orderId !== undefined && orderId === charge.orderId),
  );
}
