import {
  REASONS,
  isAnsweredTopic,
  isStaffTopic,
  type Meaning,
  type Reason,
  type StaffTopic,
  type Wish,
} from '@redress/contracts';
import { isSubject, type Subject } from './reading/phrases';

const WISHES_BY_SUBJECT: Partial<Record<Subject, Wish>> = {
  replacement: 'reshipment',
  exchange: 'exchange',
  store_credit: 'store_credit',
};

export const asReason = (name?: string): Reason | undefined => REASONS.find((reason) => reason === name);

/** A remedy other than the refund. */
export const asWish = (subject?: Subject): Wish | undefined => subject && WISHES_BY_SUBJECT[subject];

export const isByItem = (name?: string): boolean => name === 'DEFECTIVE' || name === 'CHANGED_MIND';

/** Redress has a remedy or an answer for it. */
export const isHandled = (name?: string): boolean =>
  asReason(name) !== undefined || isAnsweredTopic(name) || name === 'not_yet';

export const isForStaff = (name?: string): name is StaffTopic | 'return' | 'harm' =>
  isStaffTopic(name) || name === 'return' || name === 'harm';

export function meaningOf(subject: Subject): Meaning {
  const [reason, wants] = [asReason(subject), asWish(subject)];
  if (reason) return { reason };
  if (wants) return { wants };
  return {
    topic: isAnsweredTopic(subject) || isForStaff(subject) ? subject : 'order_status',
  };
}

export function subjectOf({ reason, topic }: Meaning): Subject | undefined {
  const name = reason === 'REPLACEMENT_LOST' ? 'NOT_RECEIVED' : (reason ?? topic ?? '');
  return isSubject(name) ? name : undefined;
}
