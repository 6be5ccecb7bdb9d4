import {
  isFinalDenial,
  isQuestion,
  type CustomerEvent,
  type Decision,
  type HandoffRequested,
  type OfTurn,
  type Reply,
  type ReplyChosen,
} from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import { owesAnswer } from '../cases/status';
import { offerAgain } from '../offers/proposals';
import { handOff, keepAsDraft } from '../tickets/handoff';
import { FAREWELL, denialText, questionText } from '../wording/conversation';
import { handoffText } from '../wording/handoffs';
import { answered, say } from './turns';

/** An answer to an earlier turn is dropped: the agent is already reading what the customer added. */
const isAwaited = (state: Case, { turn }: OfTurn): boolean => turn === state.turn && owesAnswer(state);

function textOf({ template, orders = [], denial }: Reply): string | undefined {
  if (isQuestion(template)) return questionText(template, orders);
  return denial && isFinalDenial(denial.code) ? denialText(denial.code, denial) : undefined;
}

export function sendReply(state: Case, chosen: ReplyChosen): Decision<CustomerEvent> {
  if (!isAwaited(state, chosen)) return [];
  const { reply, turn, draft } = chosen;
  const text = textOf(reply);
  if (draft) return keepAsDraft(state, text ?? FAREWELL, { denial: reply.denial });
  const awaitsReply = isQuestion(reply.template);
  // After a question the offer is not repeated, so a "yes" cannot be meant for one and taken for the other.
  const open = awaitsReply ? undefined : remedyAt(state, 'offered');
  const messages = [
    ...(text === undefined ? [] : [say(state, text)]),
    ...(open ? [offerAgain(state, open.quote)] : []),
  ];
  return [
    ...(messages.length > 0 ? messages : [say(state, FAREWELL)]),
    answered(state, turn, { awaitsReply }),
  ];
}

/** A wish for a person stands even if the customer has written again since. */
export function acceptHandoff(state: Case, request: HandoffRequested): Decision<CustomerEvent> {
  const { cause, denial, draft } = request;
  if (!isAwaited(state, request) && cause !== 'customer_asked') return [];
  return draft ? keepAsDraft(state, handoffText(cause, denial), { denial }) : handOff(state, cause, denial);
}
