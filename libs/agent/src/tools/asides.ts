// Acts that do not end the turn.
import { Claim, Id, Text, derivedId, type AgentEvent } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { isAmong, issuesIn } from '../playbook/issues';
import { hear, issuesOf } from '../playbook/understanding';
import { done, failure, outgoing, thisTurn, tool } from './tool';

const MAX_CLAIMS_A_TURN = 8;
export const MAX_DEFERRED_A_TURN = 3;
/** A longer limit is more than llama.cpp can turn into a grammar. */
export const MAX_ISSUE_LENGTH = 1000;

class Quotation {
  @Text(MAX_ISSUE_LENGTH) text!: string;
}

class Review {
  @Text(1000) tradeoff!: string;
}

class OfRefund {
  @Id() refundId!: string;
}

/** Once in a case. */
export function reviewRequest(inquiry: Inquiry, tradeoff = ''): AgentEvent[] {
  return inquiry.reviewRequested
    ? []
    : [{ type: 'ReviewRequested', data: { ...outgoing(inquiry), personal: { text: tradeoff } } }];
}

export const hasRoomFor = ({ turn }: Inquiry, issues: number): boolean =>
  turn.deferred + issues <= MAX_DEFERRED_A_TURN;

export const deferral = (inquiry: Inquiry, text: string): AgentEvent => ({
  type: 'IssueDeferred',
  data: { ...thisTurn(inquiry), personal: { text: text.slice(0, MAX_ISSUE_LENGTH) } },
});

/** Why a planner other than the playbook may not set these words aside, if it may not. */
function faultInQuotation(inquiry: Inquiry, text: string): string | undefined {
  const { matter, evidence, turn } = inquiry;
  // Otherwise a model could put a complaint into the customer's mouth.
  if (!matter.some((exchange) => !exchange.deferred && exchange.text?.includes(text)))
    return 'Quote the customer exactly, from a message that has not been dealt with or set aside.';
  // A follow-up turn can set nothing aside, so it would lose all but one.
  if (issuesIn(text, evidence.orders).length > 1) return 'Quote one issue at a time.';
  const raised = hear(inquiry)
    .flatMap(issuesOf)
    .filter(({ intents }) => intents.length > 0);
  const leavesNothing = raised.length > 0 && raised.every((issue) => isAmong([text], issue, evidence.orders));
  return leavesNothing && !turn.openOffer ? 'No other issue is left. Deal with this one now.' : undefined;
}

export const ASIDE_TOOLS = {
  check_refund_policy: tool(
    'Asks Policy about a claim. Answers a quote or a coded denial. Leave out items to claim the whole order.',
    Claim,
    (inquiry, claim, { planner }) => {
      const { number, rulings } = inquiry.turn;
      if (planner !== 'playbook' && rulings.length >= MAX_CLAIMS_A_TURN)
        return failure('That is too many claims for one turn.');
      const claimId = derivedId('clm', inquiry.caseId, number, rulings.length);
      return { events: [{ type: 'QuoteRequested', data: { ...thisTurn(inquiry), claimId, claim } }] };
    },
  ),

  reconcile_refund: tool(
    'A refund as the ledger has it. If it is not settled, Payments is asked to look it up at the gateway. It never pays.',
    OfRefund,
    (inquiry, { refundId }) => {
      const refund = inquiry.evidence.charges
        .flatMap(({ refunds }) => refunds)
        .find(({ id }) => id === refundId);
      if (!refund) return failure('This customer has no such refund.');
      const isOpen = refund.status === 'unknown' || refund.status === 'pending';
      const check: AgentEvent = {
        type: 'RefundCheckRequested',
        data: { ...thisTurn(inquiry), paymentId: refund.paymentId },
      };
      return { result: { refund, beingChecked: isOpen }, events: isOpen ? [check] : [] };
    },
  ),

  defer_issue: tool(
    "Sets aside a further issue in the message, in the customer's own words, until this one is settled.",
    Quotation,
    (inquiry, { text }, { planner }) => {
      const { matter, backlog, evidence } = inquiry;
      if (matter.at(-1)?.deferred) return failure('This issue was itself set aside. Deal with it now.');
      if (!hasRoomFor(inquiry, 1)) return failure('No more can be set aside.');
      if (isAmong(backlog, issuesIn(text, evidence.orders)[0], evidence.orders))
        return failure('That has been set aside already.');
      const fault = planner === 'playbook' ? undefined : faultInQuotation(inquiry, text);
      return fault ? failure(fault) : done(deferral(inquiry, text));
    },
  ),

  request_review: tool(
    'Asks staff to review whether other customers are affected, and tells them the tradeoff. The case goes on.',
    Review,
    (inquiry, { tradeoff }) => done(...reviewRequest(inquiry, tradeoff)),
  ),
};
