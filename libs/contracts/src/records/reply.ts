import { Id, ListOf, Nested, OneOf, OneOfOr, Optional, Text } from '../schema/fields';
import { ORDER_STATUSES, type OrderStatus } from './order';
import { Denial } from './quote';

export const QUESTIONS = ['which_order', 'which_items', 'what_is_wrong'] as const;
export type Question = (typeof QUESTIONS)[number];

const TEMPLATES = [...QUESTIONS, 'offer_stands', 'denial', 'goodbye'] as const;
export type Template = (typeof TEMPLATES)[number];

export const isQuestion = (template: Template): template is Question =>
  QUESTIONS.some((question) => question === template);

export class ItemName {
  @Text(300) name!: string;
}

export class OrderSummary {
  @Id() id!: string;
  @OneOf(ORDER_STATUSES) status!: OrderStatus;
  @ListOf(ItemName) items!: ItemName[];
}

/** What the agent wants said: a template and the records that fill it, never a sentence. */
export class Reply {
  @OneOfOr(TEMPLATES, 'goodbye') template!: Template;
  @Optional() @ListOf(OrderSummary) orders?: OrderSummary[];
  @Optional() @Nested(Denial) denial?: Denial;
}

export const HANDOFF_CAUSES = [
  'customer_asked',
  'not_understood',
  'no_orders',
  'needs_review',
  'offer_declined',
  'wants_replacement',
  'consent_withdrawn',
  'exception_refused',
  'exception_expired',
  'refund_failed',
  'refund_in_doubt',
  'return_overdue',
  'return_unexpected',
  'no_answer_in_time',
  'shadow_mode',
] as const;
export type HandoffCause = (typeof HANDOFF_CAUSES)[number];
