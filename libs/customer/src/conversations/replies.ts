import {
  isAlarm,
  isAnsweredTopic,
  isFinalDenial,
  isQuestion,
  sameData,
  type Decision,
  type HandoffRequested,
  type OfTurn,
  type Reply,
  type ReplyChosen,
} from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import type { CustomerEvent } from '../events';
import { offerAgain } from '../offers/proposals';
import { onUnclearAnswer } from '../offers/unclear-answers';
import { phrase, type Phrase } from '../templates/phrase';
import { handOff, keepAsDraft } from '../tickets/handoff';
import { FAREWELL, THANKS, denying } from '../wording/conversation';
import { framed, type Statement } from '../wording/framing';
import { handingOff } from '../wording/handoffs';
import { orderStatus } from '../wording/orders';
import { asking } from '../wording/questions';
import { refundStatus } from '../wording/refunds';
import { returnTerms } from '../wording/return-terms';
import { answered, worded } from './turns';

const isOpen = ({ openTurns }: Case, { turn }: OfTurn): boolean =>
  openTurns.some((open) => open.turn === turn);

/** The agent takes such a topic as dealt with, and will not come back to it in a later turn. */
const settlesTopic = ({ template, denial }: Reply): boolean =>
  isAnsweredTopic(template) || (!isQuestion(template) && denial !== undefined && isFinalDenial(denial.code));

/** Any other answer to an earlier turn is dropped: the agent is already reading what the customer added. */
const isAwaited = (state: Case, chosen: ReplyChosen): boolean =>
  isOpen(state, chosen) && (chosen.turn === state.turn || settlesTopic(chosen.reply));

function leadInto({ openTurns, messages }: Case, { menu }: Statement): Phrase[] {
  if (openTurns.at(-1)?.followUp) return [phrase('other_matter')];
  const before = messages.findLast(({ from }) => from !== 'customer')?.question;
  const isRepeated = sameData(
    before?.choices.map(({ means }) => means),
    menu?.options.map(({ means }) => means),
  );
  return before && isRepeated ? [phrase('not_caught')] : [];
}

function statementOf(state: Case, reply: Reply): Statement | undefined {
  const { template, orders = [], denial, terms } = reply;
  const deferral = state.openTurns.at(-1)?.setsAside ? [phrase('issue_deferred')] : [];
  if (isQuestion(template)) {
    const question = asking(template, reply);
    return { ...question, body: [...leadInto(state, question), ...question.body] };
  }
  // Whatever authority the customer's words claim, they are only words.
  if ((template === 'goodbye' || template === 'thanks') && remedyAt(state, 'awaiting_exception'))
    return { body: [phrase('exception_pending'), ...deferral] };
  if (template === 'offer_stands' && deferral.length > 0) return { body: deferral };
  if (terms) return returnTerms(terms);
  if (template === 'order_status') return orderStatus(orders);
  if (template === 'refund_status') {
    const remedies = [...state.remedies.values()];
    const returns = remedies.filter(({ stage, turnedDown }) => stage === 'awaiting_return' && !turnedDown);
    const withShop = remedies.filter(({ quote }) => state.shopActions.get(quote.id)?.status === 'pending');
    return refundStatus(
      reply,
      returns.map(({ quote }) => quote),
      withShop.map(({ quote }) => quote),
    );
  }
  return denial && isFinalDenial(denial.code) ? denying(denial.code, denial) : undefined;
}

export function sendReply(state: Case, chosen: ReplyChosen): Decision<CustomerEvent> {
  if (!isAwaited(state, chosen)) return [];
  const { reply, turn, draft, personal } = chosen;
  const statement = statementOf(state, reply);
  const wording = framed(statement ?? (reply.template === 'thanks' ? THANKS : FAREWELL), personal?.framing);
  if (draft) return keepAsDraft(state, wording, { denial: reply.denial });
  const awaitsReply = isQuestion(reply.template);
  // After a question the offer is not repeated, so a "yes" cannot be meant for one and taken for the other.
  const isAsking = awaitsReply || state.awaitsReply;
  const open = isAsking ? undefined : remedyAt(state, 'offered');
  if (open && !statement) return onUnclearAnswer(state, open, turn, personal?.framing);
  return [
    worded(state, 'agent', wording, { menu: statement?.menu }),
    ...(open ? [offerAgain(state, open)] : []),
    answered(state, turn, { awaitsReply, denial: reply.denial }),
  ];
}

/** A handoff stands even if the customer has written again since: the person reads that too. */
export function acceptHandoff(state: Case, request: HandoffRequested): Decision<CustomerEvent> {
  const { cause, denial, draft, topic, reading, personal } = request;
  if (!isOpen(state, request) && cause !== 'customer_asked' && !isAlarm(topic) && !request.besideRefund)
    return [];
  const about = { denial, topic, reading, note: personal?.text };
  return draft ? keepAsDraft(state, handingOff(cause, about), about) : handOff(state, cause, about);
}
