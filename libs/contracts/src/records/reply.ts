import {
  Amount,
  Count,
  Currency,
  Id,
  ListOf,
  Nested,
  OneOf,
  OneOfOr,
  Optional,
  Text,
  Timestamp,
} from '../schema/fields';
import { Refund } from './charge';
import { Meaning, QUESTION_KINDS, type QuestionKind } from './choice';
import { ORDER_STATUSES, SHIPMENT_KINDS, TrackingEvent, type OrderStatus, type Shipment } from './order';
import { Denial } from './quote';

export const QUESTIONS = ['which_order', 'which_items', 'what_is_wrong', 'how_can_i_help'] as const;
export type Question = (typeof QUESTIONS)[number];

const TEMPLATES = [
  ...QUESTIONS,
  'offer_stands',
  'denial',
  'order_status',
  'refund_status',
  'return_policy',
  'return_address',
  'thanks',
  'goodbye',
] as const;
export type Template = (typeof TEMPLATES)[number];

export const isQuestion = (template: Template): template is Question =>
  QUESTIONS.some((question) => question === template);

export class ItemName {
  @Text(300) name!: string;
  @Optional() @Id() sku?: string;
  @Optional() @Count(1) quantity?: number;
}

/** The carrier's last word on one shipment. */
export class Whereabouts {
  @OneOf(SHIPMENT_KINDS) kind!: Shipment['kind'];
  @Optional() @Text(100) carrier?: string;
  @Optional() @Text(100) trackingNumber?: string;
  @Optional() @Text(Infinity) trackingUrl?: string;
  /** Absent where it holds the whole order. */
  @Optional() @ListOf(ItemName) items?: ItemName[];
  @Optional() @Timestamp() promisedBy?: string;
  @Optional() @Nested(TrackingEvent) last?: TrackingEvent;
}

export class OrderSummary {
  @Id() id!: string;
  @OneOf(ORDER_STATUSES) status!: OrderStatus;
  @ListOf(ItemName) items!: ItemName[];
  /** For `order_status`. */
  @Optional() @ListOf(Whereabouts) shipments?: Whereabouts[];
  /** For `order_status`: what no parcel holds yet, where part of the order has been sent. */
  @Optional() @ListOf(ItemName) unsent?: ItemName[];
}

/** A refund that Redress did not make. The ledger does not know how far it has come. */
export class OutsideRefundSummary {
  @Optional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
}

/** What the rulebook says of returns. A window is absent where no rule covers that reason. */
export class ReturnTerms {
  @Optional() @Count() changedMindDays?: number;
  @Optional() @Count() defectiveDays?: number;
  @Optional() @Text(500) address?: string;
}

/** What the agent wants said: a template and the records that fill it, never a sentence. */
export class Reply {
  @OneOfOr(TEMPLATES, 'goodbye') template!: Template;
  /** For a question. A reader that knows no choices asks by `template` alone. */
  @Optional() @OneOfOr(QUESTION_KINDS, 'topic') asks?: QuestionKind;
  @Optional() @ListOf(Meaning) choices?: Meaning[];
  @Optional() @Nested(ReturnTerms) terms?: ReturnTerms;
  @Optional() @ListOf(OrderSummary) orders?: OrderSummary[];
  @Optional() @Nested(Denial) denial?: Denial;
  /** For `refund_status`: Redress's own, as the ledger has them. */
  @Optional() @ListOf(Refund) refunds?: Refund[];
  @Optional() @ListOf(OutsideRefundSummary) outsideRefunds?: OutsideRefundSummary[];
}

/** Templates that may open a reply. The agent may choose `contacted_before` only if an earlier contact is on record. */
export const OPENINGS = ['none', 'sorry', 'frustration', 'contacted_before', 'thanks'] as const;
export type Opening = (typeof OPENINGS)[number];

/** What goes around the statements that code renders. */
export class Framing {
  @Optional() @OneOfOr(OPENINGS, 'none') opening?: Opening;
  /** The model's own words, which have passed the check. Only with composed replies. */
  @Optional() @Text(1000) before?: string;
  @Optional() @Text(1000) after?: string;
}

export class Framed {
  @Optional() @Nested(Framing) framing?: Framing;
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
