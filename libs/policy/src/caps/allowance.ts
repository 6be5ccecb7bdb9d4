import {
  totalOf,
  withEntry,
  withoutEntry,
  worthOf,
  type AmountByCurrency,
  type Decision,
  type Money,
  type StreamKind,
} from '@redress/contracts';
import type { PolicyEvent } from '../events';
import type { Remedy } from '../remedies/remedy';
import { exceeds } from '../rules/safeguards';

/** What the whole shop has committed on one UTC day, by quote. One stream decides every race for the cap. */
export type Allowance = ReadonlyMap<string, Money>;

export const allowanceStream: StreamKind<Allowance, PolicyEvent> = {
  name: 'allowance',
  initial: () => new Map(),
  evolve(allowance, { type, data }) {
    if (type === 'AllowanceTaken') return withEntry(allowance, data.quoteId, data);
    return type === 'AllowanceReturned' ? withoutEntry(allowance, data.quoteId) : allowance;
  },
  customerOf: () => undefined,
};

export function committedIn(allowance: Allowance): AmountByCurrency {
  const all = [...allowance.values()];
  const currencies = [...new Set(all.map(({ currency }) => currency))];
  return Object.fromEntries(
    currencies.map((code) => [code, totalOf(all.filter(({ currency }) => currency === code))]),
  );
}

/** A refund that a manager granted past the cap still counts against it. */
export function takeAllowance(
  allowance: Allowance,
  { caseId, quote }: Remedy,
  cap: AmountByCurrency,
): Decision<PolicyEvent> {
  const { id: quoteId, exceptionFor } = quote;
  const { amount, currency } = worthOf(quote);
  if (allowance.has(quoteId)) return [];
  if (
    exceeds(cap, { amount, currency }, committedIn(allowance)[currency]) &&
    !exceptionFor.includes('daily_cap')
  )
    return [];
  return [{ type: 'AllowanceTaken', data: { caseId, quoteId, amount, currency } }];
}

export function returnAllowance(allowance: Allowance, { caseId, quote }: Remedy): Decision<PolicyEvent> {
  return allowance.has(quote.id) ? [{ type: 'AllowanceReturned', data: { caseId, quoteId: quote.id } }] : [];
}
