// How the subjects of one message bear on each other.
import type { Subject } from './phrases';

export const NOT_COME: readonly Subject[] = ['NOT_RECEIVED', 'not_yet', 'LATE_DELIVERY'];
const GIVING_UP = ['CANCEL', 'CHANGED_MIND'] as const;
const ANY_TROUBLE = [...NOT_COME, ...GIVING_UP, 'DEFECTIVE', 'wrong_item', 'missing_item'] as const;

/** What each subject makes part of itself: "it is broken, so I want to return it" is one defect. */
const EXPLAINS: Partial<Record<Subject, readonly Subject[]>> = {
  replacement: [...ANY_TROUBLE, 'exchange'],
  exchange: [...ANY_TROUBLE, 'change_order'],
  store_credit: ANY_TROUBLE,
  accident: ['DEFECTIVE', 'replacement', 'product_question'],
  wrong_item: GIVING_UP,
  change_order: GIVING_UP,
  missing_item: [...NOT_COME, 'order_status'],
  DUPLICATE_CHARGE: ['refund_status', 'billing', 'subscription'],
  refund_status: [...ANY_TROUBLE, 'order_status', 'return'],
  NOT_RECEIVED: [...NOT_COME, ...GIVING_UP, 'order_status', 'DEFECTIVE'],
  DEFECTIVE: GIVING_UP,
  CANCEL: ['CHANGED_MIND', 'not_yet', 'LATE_DELIVERY', 'order_status'],
  not_yet: ['LATE_DELIVERY', 'order_status'],
  order_status: ['LATE_DELIVERY'],
};

export const explains = (subject: Subject, other: Subject): boolean =>
  subject === other || (EXPLAINS[subject]?.includes(other) ?? false);

export const areRelated = (a: Subject, b: Subject): boolean => explains(a, b) || explains(b, a);
