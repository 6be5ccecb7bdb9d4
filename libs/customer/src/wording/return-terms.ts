import type { ReturnTerms } from '@redress/contracts';
import { phrase } from '../templates/phrase';
import type { Statement } from './framing';

/** Repeats the rulebook, and promises nothing about any one order. */
export function returnTerms({ changedMindDays, defectiveDays, address }: ReturnTerms): Statement {
  return {
    body: [
      ...(changedMindDays === undefined ? [] : [phrase('terms_changed_mind', { days: changedMindDays })]),
      ...(defectiveDays === undefined ? [] : [phrase('terms_defective', { days: defectiveDays })]),
      ...(address === undefined ? [] : [phrase('terms_address', { address })]),
      phrase('terms_closing'),
    ],
  };
}
