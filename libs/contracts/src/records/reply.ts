import { IsOptional } from 'class-validator';
import {
  Amount,
  Count,
  Currency,
  Id,
  ListOf,
  Nested,
  OneOf,
  OpenEnum,
  Text,
  Timestamp,
} from '../schema/fields';
import { Refund } from './charge';
import { Meaning, QUESTION_KINDS, type QuestionKind } from './choice';
import { ORDER_STATUSES, SHIPMENT_KINDS, TrackingEvent, type OrderStatus, type Shipment } from './order';
import { Denial } from './quote';
import { NamedUnits } from './shop-action';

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
  @IsOptional() @Id() sku?: string;
  @IsOptional() @Count(1) quantity?: number;
}

/** The carrier's last word on one shipment. */
export class Whereabouts {
  @OneOf(SHIPMENT_KINDS) kind!: Shipment['kind'];
  @IsOptional() @Text(100) carrier?: string;
  @IsOptional() @Text(100) trackingNumber?: string;
  @IsOptional() @Text(Infinity) trackingUrl?: string;
  /** The list is absent where it holds the whole order. */
  @IsOptional() @ListOf(ItemName) items?: ItemName[];
  @IsOptional() @Timestamp() promisedBy?: string;
  @IsOptional() @Nested(TrackingEvent) last?: TrackingEvent;
}

export class OrderSummary {
  @Id() id!: string;
  @OneOf(ORDER_STATUSES) status!: OrderStatus;
  @ListOf(ItemName) items!: ItemName[];
  /** The parcels, for `order_status`. */
  @IsOptional() @ListOf(Whereabouts) shipments?: Whereabouts[];
  /** For `order_status`: what no parcel holds yet, where part of the order has been sent. */
  @IsOptional() @ListOf(ItemName) unsent?: ItemName[];
}

/** A refund that Redress did not make. The ledger does not know how far it has come. */
export class OutsideRefundSummary {
  @IsOptional() @Id() orderId?: string;
  @Amount() amount!: number;
  @Currency() currency!: string;
}

/** What the rulebook says of returns. A window is absent where no rule covers that reason. */
export class ReturnTerms {
  @IsOptional() @Count() changedMindDays?: number;
  @IsOptional() @Count() defectiveDays?: number;
  @IsOptional() @Text(500) address?: string;
}

/** What the agent wants said: a template and the records that fill it, never a sentence. */
export class Reply {
  @OpenEnum(TEMPLATES, 'goodbye') template!: Template;
  /** What is asked, for a question. A reader that knows no choices asks by `template` alone. */
  @IsOptional() @OpenEnum(QUESTION_KINDS, 'topic') asks?: QuestionKind;
  @IsOptional() @ListOf(Meaning) choices?: Meaning[];
  /** The names of the SKUs that the choices' `exchangeFor` holds. */
  @IsOptional() @ListOf(NamedUnits) variants?: NamedUnits[];
  @IsOptional() @Nested(ReturnTerms) terms?: ReturnTerms;
  @IsOptional() @ListOf(OrderSummary) orders?: OrderSummary[];
  @IsOptional() @Nested(Denial) denial?: Denial;
  /** For `refund_status`: Redress's own, as the ledger has them. */
  @IsOptional() @ListOf(Refund) refunds?: Refund[];
  @IsOptional() @ListOf(OutsideRefundSummary) outsideRefunds?: OutsideRefundSummary[];
}

/** Templates that may open a reply. The agent may choose `contacted_before` only if an earlier contact is on record. */
export const OPENINGS = ['none', 'sorry', 'frustration', 'contacted_before', 'thanks'] as const;
export type Opening = (typeof OPENINGS)[number];

/** What goes around the statements that code renders. */
export class Framing {
  @IsOptional() @OpenEnum(OPENINGS, 'none') opening?: Opening;
  /** The model's own words, which have passed the check. Only with composed replies. */
  @IsOptional() @Text(1000) before?: string;
  @IsOptional() @Text(1000) after?: string;
}

export class Framed {
  @IsOptional() @Nested(Framing) framing?: Framing;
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
