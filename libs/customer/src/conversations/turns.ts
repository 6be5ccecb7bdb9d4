import { offerOf, type Address, type Author, type Complaint, type Meaning } from '@redress/contracts';
import { remedyAt, type Case } from '../cases/case';
import type { CustomerEvent, TurnAnswered } from '../events';
import { render, type Wording } from '../templates/phrase';
import type { Menu } from '../wording/choices';

/** A person's own words. */
export function message({ id }: Case, from: Author, text: string): CustomerEvent {
  return { type: 'MessageAdded', data: { caseId: id, from, personal: { text } } };
}

interface Shown {
  showsOffer?: string;
  menu?: Menu;
}

export function worded(
  state: Case,
  from: Author,
  wording: Wording,
  { showsOffer, menu }: Shown = {},
): CustomerEvent {
  const { text, templates } = render(state.templates, wording);
  const choices = menu?.options.map(({ label, means }, place) => ({
    id: `ch_${state.messages.length + 1}_${place + 1}`,
    label: render(state.templates, [label]).text,
    means,
  }));
  return {
    type: 'MessageAdded',
    data: { caseId: state.id, from, showsOffer, templates, asks: menu?.asks, choices, personal: { text } },
  };
}

export const say = (state: Case, ...wording: Wording): CustomerEvent => worded(state, 'agent', wording);

interface Request {
  text?: string;
  address?: Address;
  complaint?: Complaint;
  picked?: Meaning;
  followUp?: boolean;
}

/** Asks the agent for an answer. */
export function requestTurn(
  state: Case,
  { text, address, complaint, picked, followUp }: Request,
): CustomerEvent {
  const open = remedyAt(state, 'offered');
  return {
    type: 'TurnRequested',
    data: {
      caseId: state.id,
      turn: state.turn + 1,
      complaint,
      picked,
      followUp,
      withManager: remedyAt(state, 'awaiting_exception') && true,
      openOffer: open && offerOf(open.quote),
      personal: text === undefined && !address ? undefined : { text: text ?? '', address },
    },
  };
}

export function answered(
  { id }: Case,
  turn: number,
  { awaitsReply = false, denial, unclearAbout }: Partial<TurnAnswered> = {},
): CustomerEvent {
  return { type: 'TurnAnswered', data: { caseId: id, turn, awaitsReply, denial, unclearAbout } };
}
