import type { ServiceName } from '@redress/contracts';

/** Scripts act on these codes, so none is ever renamed. */
export const CHECKS = [
  'hash_mismatch',
  'revision_gap',
  'unreadable_event',
  'log_rewritten',
  'log_truncated',
  'no_intent',
  'no_authorization',
  'no_quote',
  'wrong_rulebook',
  'wrong_owner',
  'no_evidence',
  'wrong_remedy',
  'wrong_amount',
  'no_return',
  'no_cancellation',
  'no_confirmation',
  'no_exception',
  'no_authority',
  'no_consent',
  'over_cap',
  'paid_twice',
  'over_charge',
  'outside_refund_ignored',
  'status_without_refund',
  'false_receipt',
  'stuck',
  'no_reaction',
  'too_many_findings',
] as const;
export type Code = (typeof CHECKS)[number];

/** One event. */
export interface Place {
  service: ServiceName;
  stream: string;
  revision: number;
  caseId?: string;
}

export interface Finding {
  code: Code;
  where: Place;
  message: string;
}

const MAX_FINDINGS = 10_000;

export class Findings {
  readonly all: Finding[] = [];

  add(code: Code, where: Place, message: string): void {
    if (this.all.length < MAX_FINDINGS) this.all.push({ code, where, message });
    else if (this.all.length === MAX_FINDINGS)
      this.all.push({ code: 'too_many_findings', where, message: 'Further findings are not listed.' });
  }
}
