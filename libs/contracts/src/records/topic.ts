import type { Reason } from './claim';

/** Redress answers these from the records and the rulebook. */
export const ANSWERED_TOPICS = ['order_status', 'refund_status', 'return_policy', 'return_address'] as const;
export type AnsweredTopic = (typeof ANSWERED_TOPICS)[number];

/** A person takes these, unless the rulebook has a remedy for the request. */
export const STAFF_TOPICS = [
  'replacement',
  'exchange',
  'store_credit',
  'wrong_item',
  'missing_item',
  'change_order',
  'change_address',
  'billing',
  'discount',
  'account',
  'subscription',
  'product_question',
  'accident',
] as const;
export type StaffTopic = (typeof STAFF_TOPICS)[number];

/** These topics reach a person at once, whatever else the message says. The gravest comes first. */
export const ALARMS = ['harm', 'legal', 'data_request', 'language'] as const;
export type Alarm = (typeof ALARMS)[number];

/** What a ticket is filed under when it is about a claim. */
export const TOPIC_OF_REASON = {
  DEFECTIVE: 'defect',
  NOT_RECEIVED: 'delivery',
  REPLACEMENT_LOST: 'delivery',
  LATE_DELIVERY: 'delivery',
  DUPLICATE_CHARGE: 'billing',
  CANCEL: 'cancellation',
  CHANGED_MIND: 'return',
  MISSING_ITEM: 'missing_item',
  WRONG_ITEM: 'wrong_item',
  CHANGE_ORDER: 'change_order',
  CHANGE_ADDRESS: 'change_address',
  GOODWILL: 'discount',
} as const satisfies Record<Reason, Topic>;

/** What a choice or a ticket is about. `thanks` means that nothing is needed. */
export const TOPICS = [
  ...ANSWERED_TOPICS,
  ...STAFF_TOPICS,
  ...ALARMS,
  'defect',
  'delivery',
  'cancellation',
  'return',
  'thanks',
  'person',
  'other',
] as const;
export type Topic = (typeof TOPICS)[number];

export const PRIORITIES = ['normal', 'urgent'] as const;
export type Priority = (typeof PRIORITIES)[number];

export const priorityOf = (topic?: Topic): Priority => (topic === 'harm' ? 'urgent' : 'normal');

export const isAnsweredTopic = (name?: string): name is AnsweredTopic =>
  ANSWERED_TOPICS.some((topic) => topic === name);

export const isStaffTopic = (name?: string): name is StaffTopic =>
  STAFF_TOPICS.some((topic) => topic === name);

export const isAlarm = (name?: string): name is Alarm => ALARMS.some((topic) => topic === name);
