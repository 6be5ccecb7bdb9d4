import {
  refuse,
  type CustomerEvent,
  type Decision,
  type OpeningComplaint,
  type Origin,
} from '@redress/contracts';
import { isOpened, type Case } from '../cases/case';
import { isHandedOff } from '../cases/status';
import { asReplyToOffer } from '../offers/typed-reply';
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
  return [message(state, 'customer', text), ...(asReplyToOffer(state, text) ?? toAgent)];
}

export function addStaffMessage(state: Case, text: string): Decision<CustomerEvent> {
  return [message(state, 'staff', text)];
}
