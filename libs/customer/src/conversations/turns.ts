import { offerOf, type Author, type Complaint, type CustomerEvent, type Denial } from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import { render, type Wording } from '../templates/phrase';

/** A person's own words. */
export function message({ id }: Case, from: Author, text: string): CustomerEvent {
  return { type: 'MessageAdded', data: { caseId: id, from, personal: { text } } };
}

export function worded(state: Case, from: Author, wording: Wording, showsOffer?: string): CustomerEvent {
  const { text, templates } = render(state.templates, wording);
  return {
    type: 'MessageAdded',
    data: { caseId: state.id, from, showsOffer, templates, personal: { text } },
  };
}

export const say = (state: Case, ...wording: Wording): CustomerEvent => worded(state, 'agent', wording);

/** Asks the agent for an answer. */
export function requestTurn(
  state: Case,
  { text, complaint, followUp }: { text?: string; complaint?: Complaint; followUp?: boolean },
): CustomerEvent {
  const open = remedyAt(state, 'offered');
  return {
    type: 'TurnRequested',
    data: {
      caseId: state.id,
      turn: state.turn + 1,
      complaint,
      followUp,
      withManager: remedyAt(state, 'awaiting_exception') && true,
      openOffer: open && offerOf(open.quote),
      personal: text === undefined ? undefined : { text },
    },
  };
}

export function answered(
  { id }: Case,
  turn: number,
  { awaitsReply = false, denial }: { awaitsReply?: boolean; denial?: Denial } = {},
): CustomerEvent {
  return { type: 'TurnAnswered', data: { caseId: id, turn, awaitsReply, denial } };
}
