import {
  refuse,
  type CustomerEvent,
  type Decision,
  type OpeningComplaint,
  type Origin,
} from '@redress/contracts';
import { isOpened, remedyAt, type Case } from '../cases/case';
import { isHandedOff, isInFlight, owesAnswer } from '../cases/status';
import { consented, declined, withdrawn } from '../offers/consent';
import { readAnswer } from '../offers/typed-answer';
import { takesApprovalBack } from '../offers/typed-withdrawal';
import { message, requestTurn } from './turns';

const MAX_CUSTOMER_MESSAGES = 200;

export function openCase(
  state: Case,
  customerId: string,
  { text, ...stated }: OpeningComplaint,
  origin?: Origin,
): Decision<CustomerEvent> {
  if (isOpened(state)) return [];
  const complaint = Object.keys(stated).length > 0 ? stated : undefined;
  return [
    { type: 'CaseOpened', data: { caseId: state.id, customerId, origin } },
    ...(text === undefined ? [] : [message(state, 'customer', text)]),
    requestTurn(state, { text, complaint }),
  ];
}

export function receiveMessage(state: Case, text: string): Decision<CustomerEvent> {
  if (state.messages.filter(({ from }) => from === 'customer').length >= MAX_CUSTOMER_MESSAGES) {
    return refuse('case_too_long', `A case takes ${MAX_CUSTOMER_MESSAGES} messages. Please open a new one.`);
  }
  // Once a person holds the case, the words are for them.
  const toAgent = isHandedOff(state) ? [] : [requestTurn(state, { text })];
  return [message(state, 'customer', text), ...(asAnswerToOffer(state, text) ?? toAgent)];
}

export function addStaffMessage(state: Case, text: string): Decision<CustomerEvent> {
  return [message(state, 'staff', text)];
}

/** Code reads a yes or a no, and only right after the offer. Everything else is the agent's to answer. */
function asAnswerToOffer(state: Case, text: string): CustomerEvent[] | undefined {
  const answer = readAnswer(text);
  const open = remedyAt(state, 'offered');
  const approved = remedyAt(state, 'consented', 'awaiting_return');
  if (!open && approved && takesApprovalBack(text)) return withdrawn(state, approved);
  if (answer === 'unclear') return undefined;
  if (open) {
    if (state.messages.at(-1)?.showsOffer !== open.quote.id || owesAnswer(state)) return undefined;
    return answer === 'yes' ? [consented(state, open, 'typed')] : declined(state, open);
  }
  if (answer === 'yes') {
    // A second yes needs no answer of its own: the receipt is on its way.
    return [...state.remedies.values()].some((remedy) => isInFlight(state, remedy)) ? [] : undefined;
  }
  // Once the talk has moved on, a bare "no thanks" answers something else, and the goods may be in the post.
  return approved?.approvedInTurn === state.turn ? withdrawn(state, approved) : undefined;
}
