import {
  WISHES,
  remediesFor,
  type Reason,
  type RemediesByReason,
  type Rulebook,
  type Wish,
} from '@redress/contracts/browser';
import { useState, type ReactNode } from 'react';
import { Toggle } from '../ui/toggle';
import { REMEDIES } from '../words/labels';
import type { Editing } from './settings';

/** The remedies that a rulebook can list for each reason. */
const POSSIBLE_REMEDIES: Partial<Record<Reason, readonly Wish[]>> = {
  DEFECTIVE: WISHES,
  NOT_RECEIVED: WISHES,
  REPLACEMENT_LOST: WISHES,
  MISSING_ITEM: WISHES,
  WRONG_ITEM: WISHES,
  CHANGED_MIND: ['refund', 'exchange', 'store_credit'],
  LATE_DELIVERY: ['refund', 'store_credit'],
} satisfies Record<keyof RemediesByReason, readonly Wish[]>;

/** The refund alone is what a reason has anyway, so it is left out, and undoing a change leaves none. */
function withRemedies(rulebook: Rulebook, reason: Reason, wishes: Wish[]): Rulebook {
  const isRefundAlone = wishes.length === 1 && wishes[0] === 'refund';
  const remedies = { ...rulebook.remedies, [reason]: isRefundAlone ? undefined : wishes };
  return { ...rulebook, remedies: Object.values(remedies).some(Boolean) ? remedies : undefined };
}

export function RemedySettings({
  reason,
  value: rulebook,
  onChange,
}: Editing<Rulebook> & { reason: Reason }): ReactNode {
  const possible = POSSIBLE_REMEDIES[reason];
  const listed = remediesFor(rulebook, reason);
  // Customers see the remedies in the rulebook's order, so an edit keeps it.
  const [order] = useState([...new Set([...listed, ...WISHES])]);
  const set = (wish: Wish, isOn: boolean): void => {
    const wishes = order.filter((each) => (each === wish ? isOn : listed.includes(each)));
    onChange(withRemedies(rulebook, reason, wishes));
  };
  if (!possible) return null;
  return (
    <div className="remedies" role="group" aria-label="The customer may pick">
      <span>The customer may pick</span>
      {possible.map((wish) => (
        <Toggle
          key={wish}
          label={REMEDIES[wish]}
          value={listed.includes(wish)}
          onChange={(isOn) => set(wish, isOn)}
        />
      ))}
      {listed.length === 0 && <span className="hint">With no remedy, a person decides each one.</span>}
    </div>
  );
}
