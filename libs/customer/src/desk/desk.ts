// What staff do in a case, and write for each other.
import { STAFF_DEEDS, type DeskView, type StaffAct } from '@redress/api';
import { MAX_PART_BYTES, firstThatFit, refuse, type Recorded, type Refusal } from '@redress/contracts';
import type { CustomerEvent } from '../events';

const ACTS_SHOWN = 20;

export interface Desk {
  /** The text is absent once the customer's data is erased. */
  notes: readonly { text?: string; by: string; at: string }[];
  acts: readonly StaffAct[];
}

export const EMPTY_DESK: Desk = { notes: [], acts: [] };

function actIn({ type, data }: CustomerEvent): StaffAct['did'] | undefined {
  switch (type) {
    case 'MessageAdded':
      return data.from === 'staff' && !data.templates ? 'replied' : undefined;
    case 'NoteAdded':
      return 'noted';
    case 'StaffClaimed':
      return 'offered';
    case 'ConsentWithdrawn':
      return 'withdrew';
    case 'TicketAssigned':
      return 'assigned';
    case 'TicketClosed':
      return 'closed';
    default:
      return undefined;
  }
}

export function evolveDesk(desk: Desk, event: Recorded<CustomerEvent>): Desk {
  const { type, data, actor: by, time: at } = event;
  const did = actIn(event);
  if (!did || !/^(operator|manager):/.test(by)) return desk;
  return {
    notes: type === 'NoteAdded' ? [...desk.notes, { text: data.personal?.text, by, at }] : desk.notes,
    acts: [...desk.acts, { did, by, at }],
  };
}

export const noted = (caseId: string, text: string): CustomerEvent => ({
  type: 'NoteAdded',
  data: { caseId, personal: { text } },
});

/** Two people must not answer one customer unawares. */
export function overtaken({ acts }: Desk, actor: string, seen: number = acts.length): Refusal | undefined {
  const unseen = acts.slice(seen).findLast(({ by }) => by !== actor);
  if (!unseen) return undefined;
  const colleague = unseen.by.replace(/^\w+:/, '');
  return refuse(
    'colleague_acted',
    `${colleague} has just ${STAFF_DEEDS[unseen.did]}. Nothing was done: read that, then try again.`,
  );
}

export function viewOfDesk({ notes, acts }: Desk): DeskView {
  const shown = notes.map(({ text = '[erased]', ...note }) => ({ ...note, text }));
  return {
    notes: firstThatFit(shown.reverse(), MAX_PART_BYTES).reverse(),
    acts: acts.slice(-ACTS_SHOWN),
    revision: acts.length,
  };
}
