// Acts that do not end the turn.
import { Claim, Id, Optional, Text, derivedId, type AgentEvent } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { isSmallTalk } from '../playbook/courtesy';
import { hasTwins } from '../playbook/findings';
import { hear, isAlike } from '../playbook/hearing';
import type { LeftOver } from '../playbook/left-over';
import { issuesIn } from '../playbook/reading/issues';
import { contradictsCustomer, isSameClaim, objection, statedClaim } from './objections';
import { sentencesQuoted } from './quotations';
import { done, failure, outgoing, thisTurn, tool, type Planner } from './tool';

const MAX_CLAIMS_A_TURN = 8;
const MAX_DEFERRED_A_TURN = 3;
/** A longer limit is more than llama.cpp can turn into a grammar. */
export const MAX_ISSUE_LENGTH = 1000;

class Quotation {
  @Text(MAX_ISSUE_LENGTH) text!: string;
}

class QuotedClaim extends Claim {
  /** The customer's own words that make the claim. */
  @Optional() @Text(MAX_ISSUE_LENGTH) words?: string;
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

export const deferral = (inquiry: Inquiry, { text, isExcerpt }: LeftOver): AgentEvent => ({
  type: 'IssueDeferred',
  data: { ...thisTurn(inquiry), isExcerpt, personal: { text: text.slice(0, MAX_ISSUE_LENGTH) } },
});

const isFromPlainMessage = (inquiry: Inquiry, text: string): boolean =>
  hear(inquiry).some((heard) => heard.text?.includes(text) && heard.issues.every(({ isPlain }) => isPlain));

/** Why a planner other than the playbook may not set these words aside, if it may not. */
function faultInQuotation(inquiry: Inquiry, text: string): string | undefined {
  const { matter, evidence, turn } = inquiry;
  // Otherwise a model could put a complaint into the customer's mouth.
  if (!matter.some((exchange) => !exchange.deferred && exchange.text?.includes(text)))
    return 'Quote the customer exactly, from a message that has not been dealt with or set aside.';
  const [quoted, ...further] = issuesIn(text, evidence);
  // A follow-up turn can set nothing aside, so it would lose all but one.
  if (further.length > 0) return 'Quote one issue at a time.';
  const raised = hear(inquiry)
    .flatMap(({ issues }) => issues)
    .filter(({ subjects }) => subjects.length > 0);
  const leavesNothing = raised.length > 0 && raised.every((issue) => isAlike(quoted, issue));
  return leavesNothing && !turn.openOffer ? 'No other issue is left. Deal with this one now.' : undefined;
}

/** What the customer stated plainly or picked, or the records prove, needs no quotation. An outside agent may give none. */
function needsWords(inquiry: Inquiry, { words, ...claim }: QuotedClaim, planner: Planner): boolean {
  if (planner === 'playbook' || (planner === 'outside' && words === undefined)) return false;
  if (claim.reason === 'DUPLICATE_CHARGE' && hasTwins(inquiry.evidence.charges)) return false;
  const stated = statedClaim(inquiry);
  return !stated || !isSameClaim(claim, stated, inquiry);
}

export const ASIDE_TOOLS = {
  check_refund_policy: tool(
    "Asks Policy about a claim, and answers a quote or a coded denial. `words` are the customer's own that make the claim, copied exactly. Leave out items only to claim the whole order.",
    QuotedClaim,
    (inquiry, quoted, { planner }) => {
      const { words = '', ...claim } = quoted;
      const { number, rulings } = inquiry.turn;
      if (planner !== 'playbook' && rulings.length >= MAX_CLAIMS_A_TURN)
        return failure('That is too many claims for one turn.');
      if (planner === 'model' && contradictsCustomer(inquiry, claim))
        return objection(inquiry, 'other_claim');
      const text = sentencesQuoted(inquiry, words);
      const saysNothing = text === undefined || issuesIn(text, inquiry.evidence).every(isSmallTalk);
      if (saysNothing && needsWords(inquiry, quoted, planner)) return objection(inquiry, 'words_not_found');
      const personal = text === undefined ? undefined : { text };
      const claimId = derivedId('clm', inquiry.caseId, number, rulings.length);
      return {
        events: [{ type: 'QuoteRequested', data: { ...thisTurn(inquiry), claimId, claim, personal } }],
      };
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
      const [issue] = issuesIn(text, evidence);
      if (backlog.some((waiting) => isAlike(issuesIn(waiting.text, evidence)[0], issue)))
        return failure('That has been set aside already.');
      const fault = planner === 'playbook' ? undefined : faultInQuotation(inquiry, text);
      return fault
        ? failure(fault)
        : done(deferral(inquiry, { text, isExcerpt: !isFromPlainMessage(inquiry, text) }));
    },
  ),

  request_review: tool(
    'Asks staff to review whether other customers are affected, and tells them the tradeoff. The case goes on.',
    Review,
    (inquiry, { tradeoff }) => done(...reviewRequest(inquiry, tradeoff)),
  ),
};
