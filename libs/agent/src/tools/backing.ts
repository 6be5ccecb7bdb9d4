// A planner other than the playbook can neither grant nor refuse. These say when it may end a turn with no refund.
import { sameData, type Denial } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { understand } from '../playbook/understanding';
import { thisTurn, type ToolOutcome } from './tool';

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

export const lastDenial = ({ turn }: Inquiry): Denial | undefined => turn.rulings.at(-1)?.denial;
