// Acts that do not end the turn.
import { Claim, Id, Text, derivedId, type AgentEvent } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { done, failure, outgoing, thisTurn, tool } from './tool';

const MAX_CLAIMS_A_TURN = 8;
export const MAX_DEFERRED_A_TURN = 3;
/** A longer limit is more than llama.cpp can turn into a grammar. */
export const MAX_ISSUE_LENGTH = 1000;

class Issue {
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
    Issue,
    (inquiry, { text }, { planner }) => {
      const { text: written = '', deferred } = inquiry.matter.at(-1) ?? {};
      if (deferred) return failure('This issue was itself set aside. Deal with it now.');
      if (inquiry.turn.deferred >= MAX_DEFERRED_A_TURN || inquiry.backlog.includes(text))
        return failure('No more can be set aside.');
      // Otherwise a model could put a complaint into the customer's mouth.
      if (planner !== 'playbook' && !written.includes(text))
        return failure("Quote the customer's last message exactly.");
      return done({ type: 'IssueDeferred', data: { ...thisTurn(inquiry), personal: { text } } });
    },
  ),

  request_review: tool(
    'Asks staff to review whether other customers are affected, and tells them the tradeoff. The case goes on.',
    Review,
    (inquiry, { tradeoff }) => done(...reviewRequest(inquiry, tradeoff)),
  ),
};
