import { offerOf, type Author, type Complaint, type CustomerEvent } from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';

export function message({ id }: Case, from: Author, text: string, showsOffer?: string): CustomerEvent {
  return { type: 'MessageAdded', data: { caseId: id, from, showsOffer, personal: { text } } };
}

export const say = (state: Case, text: string): CustomerEvent => message(state, 'agent', text);

/** Asks the agent for an answer. */
export function requestTurn(
  state: Case,
  { text, complaint }: { text?: string; complaint?: Complaint },
): CustomerEvent {
  const open = remedyAt(state, 'offered');
  return {
    type: 'TurnRequested',
    data: {
      caseId: state.id,
      turn: state.turn + 1,
      complaint,
      openOffer: open && offerOf(open.quote),
      personal: text === undefined ? undefined : { text },
    },
  };
}

export function answered({ id }: Case, turn: number, { awaitsReply = false } = {}): CustomerEvent {
  return { type: 'TurnAnswered', data: { caseId: id, turn, awaitsReply } };
}
