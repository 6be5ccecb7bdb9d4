// Acts that do not end the turn.
import { Id, Text } from '@redress/contracts';
import type { AgentEvent } from '../events';
import { outgoing, thisTurn, type AgentSession } from '../sessions/session';
import { parseTopic, isAlike } from '../playbook/parsing';
import type { LeftOver } from '../playbook/left-over';
import { issuesIn } from '../playbook/reading/issues';
import { done, failure, tool } from './tool';

const MAX_DEFERRED_A_TURN = 3;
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

/** A review is asked for at most once in a case. */
export function reviewRequest(session: AgentSession, tradeoff = ''): AgentEvent[] {
  return session.reviewRequested
    ? []
    : [{ type: 'ReviewRequested', data: { ...outgoing(session), personal: { text: tradeoff } } }];
}

export const hasRoomFor = ({ turn }: AgentSession, issues: number): boolean =>
  turn.deferred + issues <= MAX_DEFERRED_A_TURN;

export const deferral = (session: AgentSession, { text, isExcerpt }: LeftOver): AgentEvent => ({
  type: 'IssueDeferred',
  data: { ...thisTurn(session), isExcerpt, personal: { text: text.slice(0, MAX_ISSUE_LENGTH) } },
});

const isFromPlainMessage = (session: AgentSession, text: string): boolean =>
  parseTopic(session).some(
    (parsed) => parsed.text?.includes(text) && parsed.issues.every(({ isPlain }) => isPlain),
  );

/** Why a planner other than the playbook may not set these words aside, if it may not. */
function faultInQuotation(session: AgentSession, text: string): string | undefined {
  const { topicMessages, evidence, turn } = session;
  // Otherwise a model could put a complaint into the customer's mouth.
  if (!topicMessages.some((message) => !message.deferred && message.text?.includes(text)))
    return 'Quote the customer exactly, from a message that has not been dealt with or set aside.';
  const [quoted, ...further] = issuesIn(text, evidence);
  // A follow-up turn can set nothing aside, so it would lose all but one.
  if (further.length > 0) return 'Quote one issue at a time.';
  const raised = parseTopic(session)
    .flatMap(({ issues }) => issues)
    .filter(({ subjects }) => subjects.length > 0);
  const leavesNothing = raised.length > 0 && raised.every((issue) => isAlike(quoted, issue));
  return leavesNothing && !turn.openOffer ? 'No other issue is left. Deal with this one now.' : undefined;
}

export const SIDE_TOOLS = {
  reconcile_refund: tool(
    'A refund as the ledger has it. If it is not settled, Payments is asked to look it up at the gateway. It never pays.',
    OfRefund,
    (session, { refundId }) => {
      const refund = session.evidence.charges
        .flatMap(({ refunds }) => refunds)
        .find(({ id }) => id === refundId);
      if (!refund) return failure('This customer has no such refund.');
      const isOpen = refund.status === 'unknown' || refund.status === 'pending';
      const check: AgentEvent = {
        type: 'RefundCheckRequested',
        data: { ...thisTurn(session), paymentId: refund.paymentId },
      };
      return { result: { refund, beingChecked: isOpen }, events: isOpen ? [check] : [] };
    },
  ),

  defer_issue: tool(
    "Sets aside a further issue in the message, in the customer's own words, until this one is settled.",
    Quotation,
    (session, { text }, { planner }) => {
      const { topicMessages, backlog, evidence } = session;
      if (topicMessages.at(-1)?.deferred)
        return failure('This issue was itself set aside. Deal with it now.');
      if (!hasRoomFor(session, 1)) return failure('No more can be set aside.');
      const [issue] = issuesIn(text, evidence);
      if (backlog.some((waiting) => isAlike(issuesIn(waiting.text, evidence)[0], issue)))
        return failure('That has been set aside already.');
      const fault = planner === 'playbook' ? undefined : faultInQuotation(session, text);
      return fault
        ? failure(fault)
        : done(deferral(session, { text, isExcerpt: !isFromPlainMessage(session, text) }));
    },
  ),

  request_review: tool(
    'Asks staff to review whether other customers are affected, and tells them the tradeoff. The case goes on.',
    Review,
    (session, { tradeoff }) => done(...reviewRequest(session, tradeoff)),
  ),
};
