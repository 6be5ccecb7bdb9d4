import { sameData, worthOf, type DenialCode, type Money, type Quote } from '@redress/contracts';
import { isObjection, type Objection, type Terms } from '../rules/rule';

/** What a decision comes to for the customer and the shop. Its amount is the remedy's worth. */
export type RulingOutcome =
  | { granted: false; code: DenialCode }
  | ({ granted: true; remedy?: Quote['remedy']; returnRequired: boolean; exceptionFor: string[] } & Money);

export type Change =
  | 'granted'
  | 'denied'
  | 'denial_code'
  | 'remedy'
  | 'amount'
  | 'needs_exception'
  | 'needs_no_exception'
  | 'exception_grounds'
  | 'needs_return'
  | 'needs_no_return';

export function outcomeOf(decision: Quote | Terms | Objection): RulingOutcome {
  if (isObjection(decision)) return { granted: false, code: decision.code };
  const { remedy, returnRequired, exceptionFor } = decision;
  return { granted: true, remedy, ...worthOf(decision), returnRequired, exceptionFor };
}

export function changesBetween(before: RulingOutcome, after: RulingOutcome): Change[] {
  if (!before.granted) return after.granted ? ['granted'] : before.code === after.code ? [] : ['denial_code'];
  if (!after.granted) return ['denied'];
  const [needed, needs] = [before.exceptionFor.length > 0, after.exceptionFor.length > 0];
  const changes: [Change, boolean][] = [
    ['remedy', before.remedy !== after.remedy],
    ['amount', before.amount !== after.amount || before.currency !== after.currency],
    ['needs_exception', !needed && needs],
    ['needs_no_exception', needed && !needs],
    ['exception_grounds', needed && needs && !sameData(before.exceptionFor, after.exceptionFor)],
    ['needs_return', !before.returnRequired && after.returnRequired],
    ['needs_no_return', before.returnRequired && !after.returnRequired],
  ];
  return changes.filter(([, applies]) => applies).map(([change]) => change);
}
