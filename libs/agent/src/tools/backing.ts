// A planner other than the playbook can neither grant nor refuse. These say when it may end a turn with no refund.
import { sameData, type Denial } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { complaintsBeside, covers } from '../playbook/coverage';
import { leftOver, type Topic } from '../playbook/left-over';
import { hear, raisesNothingNew, understand } from '../playbook/understanding';
import { deferral, hasRoomFor } from './asides';
import { thisTurn, type CallContext, type ToolOutcome } from './tool';

export const overruled = (inquiry: Inquiry, cause: string): ToolOutcome => ({
  result: { error: 'No policy decision backs this. The playbook takes over.' },
  events: [{ type: 'PlaybookTookOver', data: { ...thisTurn(inquiry), cause } }],
});

/**
 * Policy has quoted something, or the playbook reads a claim in the customer's words other than the last one that
 * was put to Policy. Asking Policy the wrong question must not become a way to refuse.
 */
export function leavesAClaimOpen(inquiry: Inquiry): boolean {
  const { rulings } = inquiry.turn;
  const understood = understand(inquiry);
  return (
    rulings.some(({ quote }) => quote) ||
    ('claim' in understood && !sameData(understood.claim, rulings.at(-1)?.claim ?? {}))
  );
}

/** The customer raises no claim beyond the offer that they have been shown. */
export function onlyTheOfferIsOpen(inquiry: Inquiry): boolean {
  const { openOffer, rulings, deferred } = inquiry.turn;
  if (!openOffer || deferred > 0) return false;
  if (rulings.some(({ claim, quote }) => quote && !covers(openOffer, claim, inquiry))) return false;
  const matter = hear(inquiry);
  if (raisesNothingNew(inquiry, matter)) return true;
  const understood = understand(inquiry, matter);
  const isCovered = 'claim' in understood && covers(openOffer, understood.claim, inquiry);
  return isCovered && complaintsBeside(openOffer, inquiry, matter).length === 0;
}

/** The playbook reads nothing in the words, so a person is the better answer. */
export const wouldOnlySayGoodbye = (inquiry: Inquiry): boolean =>
  !inquiry.turn.openOffer && raisesNothingNew(inquiry, hear(inquiry));

/** A conclusion closes the matter, so what it does not deal with is set aside first. The playbook does that itself. */
export function withTheRestSetAside(
  inquiry: Inquiry,
  { planner }: CallContext,
  topic: Topic,
  conclusion: ToolOutcome,
): ToolOutcome {
  if (planner === 'playbook') return conclusion;
  const left = leftOver(inquiry, hear(inquiry), topic);
  if (!hasRoomFor(inquiry, left.length)) return overruled(inquiry, 'left_a_claim_open');
  const deferrals = left.map(({ text }) => deferral(inquiry, text));
  return { ...conclusion, events: [...deferrals, ...(conclusion.events ?? [])] };
}

export const lastDenial = ({ turn }: Inquiry): Denial | undefined => turn.rulings.at(-1)?.denial;
