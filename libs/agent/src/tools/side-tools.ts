// Acts that do not end the turn.
import { Id, Text } from '@redress/contracts';
import type { AgentEvent } from '../events';
import { outgoing, thisTurn, type AgentSession } from '../sessions/session';
import { covers } from '../playbook/left-over';
import { parseTopic } from '../playbook/parsing';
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

export const hasRoomToDefer = ({ turn }: AgentSession): boolean => turn.deferred < MAX_DEFERRED_A_TURN;

export const deferral = (session: AgentSession, text: string, isExcerpt: boolean): AgentEvent => ({
  type: 'IssueDeferred',
  data: { ...thisTurn(session), isExcerpt, personal: { text } },
});

/** Only the last message, whole and plain, is claimed later with no question, and only if it can repeat nothing that waits. */
function standsAlone(session: AgentSession, text: string): boolean {
  const [{ said }] = parseTopic(session);
  return said.text === text && said.isPlain && session.backlog.length === 0;
}

/** Why a planner other than the playbook may not set these words aside, if it may not. */
function faultInQuotation(session: AgentSession, text: string): string | undefined {
  // Otherwise a model could put a complaint into the customer's mouth.
  if (!session.topicMessages.some((message) => !message.deferred && message.text?.includes(text)))
    return 'Quote the customer exactly, from a message that has not been dealt with or set aside.';
  const raised = parseTopic(session).flatMap(({ said }) =>
    said.clauses.filter(({ subjects }) => subjects[0]),
  );
  const waiting = [text, ...session.backlog.map((each) => each.text)];
  const leavesNothing =
    raised.length > 0 &&
    raised.every((clause) => waiting.some((each) => covers(each, clause, session.evidence)));
  return leavesNothing && !session.turn.openOffer
    ? 'No other issue is left. Deal with this one now.'
    : undefined;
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
      const { topicMessages, backlog } = session;
      if (topicMessages.at(-1)?.deferred)
        return failure('This issue was itself set aside. Deal with it now.');
      if (!hasRoomToDefer(session)) return failure('No more can be set aside.');
      if (backlog.some((waiting) => waiting.text.includes(text)))
        return failure('That has been set aside already.');
      const fault = planner === 'playbook' ? undefined : faultInQuotation(session, text);
      return fault ? failure(fault) : done(deferral(session, text, !standsAlone(session, text)));
    },
  ),

  request_review: tool(
    'Asks staff to review whether other customers are affected, and tells them the tradeoff. The case goes on.',
    Review,
    (session, { tradeoff }) => done(...reviewRequest(session, tradeoff)),
  ),
};
