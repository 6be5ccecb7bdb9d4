// How the lexicon's subjects and remarks bear on each other.
import type { Subject, Tag } from './phrases';

/** A denial, contrast, exception, part or correction. */
export const QUALIFIERS: readonly Tag[] = ['denial', 'hedge', 'except', 'rest', 'correction'];

const ABOUT_DELIVERY = ['NOT_RECEIVED', 'not_yet', 'LATE_DELIVERY', 'order_status'] as const;
const GIVING_UP = ['CANCEL', 'CHANGED_MIND'] as const;
export const ON_AN_ORDER = ['DEFECTIVE', 'NOT_RECEIVED', 'LATE_DELIVERY', ...GIVING_UP] as const;
const ANY_TROUBLE = [...ON_AN_ORDER, 'not_yet', 'wrong_item', 'missing_item'] as const;

/** What each subject makes part of itself: "it is broken, so I want to return it" is one defect. */
const EXPLAINS: Partial<Record<Subject, readonly Subject[]>> = {
  replacement: [...ANY_TROUBLE, 'exchange'],
  exchange: [...ANY_TROUBLE, 'change_order'],
  store_credit: ANY_TROUBLE,
  accident: ['DEFECTIVE', 'replacement', 'product_question'],
  wrong_item: GIVING_UP,
  change_order: GIVING_UP,
  missing_item: ABOUT_DELIVERY,
  DUPLICATE_CHARGE: ['refund_status', 'billing', 'subscription'],
  refund_status: [...ANY_TROUBLE, 'order_status', 'return'],
  NOT_RECEIVED: [...ABOUT_DELIVERY, ...GIVING_UP, 'DEFECTIVE'],
  DEFECTIVE: GIVING_UP,
  CANCEL: ['CHANGED_MIND', 'not_yet', 'LATE_DELIVERY', 'order_status'],
  not_yet: ['LATE_DELIVERY', 'order_status'],
  order_status: ['LATE_DELIVERY'],
};

export const explains = (subject: Subject, other: Subject): boolean =>
  subject === other || (EXPLAINS[subject]?.includes(other) ?? false);

export const areRelated = (a: Subject, b: Subject): boolean => explains(a, b) || explains(b, a);
