import {
  Amount,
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
  'goodbye',
] as const;
export type Template = (typeof TEMPLATES)[number];

export const isQuestion = (template: Template): template is Question =>
  QUESTIONS.some((question) => question === template);

export class ItemName {
  @Text(300) name!: string;
}

/** The carrier's last word on one shipment. */
export class Whereabouts {
  @OneOf(SHIPMENT_KINDS) kind!: Shipment['kind'];
  @Optional() @Text(100) carrier?: string;
  @Optional() @Timestamp() promisedBy?: string;
  @Optional() @Nested(TrackingEvent) last?: TrackingEvent;
}

export class OrderSummary {
  @Id() id!: string;
  @OneOf(ORDER_STATUSES) status!: OrderStatus;
  @ListOf(ItemName) items!: ItemName[];
  /** For `order_status`. */
  @Optional() @ListOf(Whereabouts) shipments?: Whereabouts[];
}

/** A refund that Redress did not make. The ledger does not know how far it has come. */
export class OutsideRefundSummary {
  @Optional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
}

/** What the agent wants said: a template and the records that fill it, never a sentence. */
export class Reply {
  @OneOfOr(TEMPLATES, 'goodbye') template!: Template;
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
