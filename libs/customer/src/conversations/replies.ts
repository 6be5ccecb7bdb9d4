import {
  isFinalDenial,
  isQuestion,
  type CustomerEvent,
  type Decision,
  type HandoffRequested,
  type OfTurn,
  type ReplyChosen,
} from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import { owesAnswer } from '../cases/status';
import { offerMessage } from '../offers/offers';
import { handOff } from '../tickets/handoff';
import { FAREWELL, denialText, questionText } from '../wording/conversation';
import { answered, say } from './turns';

/** An answer to an earlier turn is dropped: the agent is already reading what the customer added. */
const isAwaited = (state: Case, { turn }: OfTurn): boolean => turn === state.turn && owesAnswer(state);

export function sendReply(state: Case, chosen: ReplyChosen): Decision<CustomerEvent> {
  if (!isAwaited(state, chosen)) return [];
  const { template, orders = [], denial } = chosen.reply;
  if (isQuestion(template)) {
    return [say(state, questionText(template, orders)), answered(state, chosen.turn, { awaitsReply: true })];
  }
  const open = remedyAt(state, 'offered');
  const statements = [
    ...(denial && isFinalDenial(denial.code) ? [say(state, denialText(denial.code, denial))] : []),
    ...(open ? [offerMessage(state, open.quote, { again: true })] : []),
  ];
  return [...(statements.length > 0 ? statements : [say(state, FAREWELL)]), answered(state, chosen.turn)];
}

/** A wish for a person stands even if the customer has written again since. */
export function acceptHandoff(state: Case, request: HandoffRequested): Decision<CustomerEvent> {
  const stands = isAwaited(state, request) || request.cause === 'customer_asked';
  return stands ? handOff(state, request.cause, request.denial) : [];
}
