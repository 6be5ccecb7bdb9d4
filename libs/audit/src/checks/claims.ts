import type { Entry } from '../log/entry';
import type { CrossCheck } from './cross-check';
import { reached } from './facts';

/** The agent's log. It decides nothing, but each claim that it puts to Policy is owed a ruling. */
export class Claims {
  constructor(private readonly cross: CrossCheck) {}

  read(entry: Entry<'agent'>): void {
    if (entry.type !== 'QuoteRequested') return;
    const { caseId, claimId } = entry.data;
    this.cross.expect(reached('ruled', caseId, claimId), entry, 'Policy never ruled on this claim.');
  }
}
