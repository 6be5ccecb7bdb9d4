// The messages that other systems exchange with Redress, over Kafka and by webhook.
import { IsOptional } from 'class-validator';
import type { LogOwner, ServiceName } from './catalog';
import { AUTHORS, CaseConclusion, Origin, type Author } from './records/case';
import { Refund, StatedCharge } from './records/charge';
import { Choice } from './records/choice';
import { OpeningComplaint } from './records/claim';
import { ProductFacts } from './records/product';
import { Offer, RemedyOffer } from './records/quote';
import { ReturnReceipt } from './records/return-receipt';
import { AddressedShopAction, ShopActionResult } from './records/shop-action';
import { StatedOrder } from './records/stated-order';
import { PRIORITIES, type Priority } from './records/topic';
import { Flag, Id, ListOf, Nested, OneOf, Text } from './schema/fields';
import type { DtoClass } from './schema/dto';

/** One type of CloudEvent on the topic `<namespace>.<topic>.v1`. */
export interface Channel<Data extends object = object, Type extends string = string> {
  topic: string;
  type: Type;
  /** The service that reads it or writes it. */
  service: ServiceName;
  summary: string;
  dto: DtoClass<Data>;
}

export class ComplaintSubmitted extends OpeningComplaint {
  @Id() customerId!: string;
}

export class OrderUpdated extends StatedOrder {
  @Id() id!: string;
}

export class PaymentCaptured extends StatedCharge {
  @Id() id!: string;
}

export class ShopActionAnswered extends ShopActionResult {
  @Id() id!: string;
}

class AboutCase {
  @Id() caseId!: string;
  @Id() customerId!: string;
}

export class MessageSubmitted extends AboutCase {
  @Text() text!: string;
  /** Nothing proves that the customer wrote it, so it answers no offer and withdraws none. */
  @IsOptional() @Flag() unverified?: boolean;
}

export class ChoicePicked extends AboutCase {
  @Id() choiceId!: string;
}

export class OfferAnswered extends AboutCase {
  @Id() offerId!: string;
  @OneOf(['approve', 'decline']) decision!: 'approve' | 'decline';
  /** The `terms` of the offer that the customer was shown. */
  @Id() terms!: string;
}

export class ReturnArrived extends ReturnReceipt {
  @Id() orderId!: string;
}

export class ProductUpdated extends ProductFacts {
  @Id() id!: string;
}

class AboutComplaint extends AboutCase {
  /** This is set where a message on the complaints topic opened the case. */
  @IsOptional() @Nested(Origin) complaint?: Origin;
}

export class ReplySent extends AboutComplaint {
  @OneOf(AUTHORS) from!: Author;
  @Text(Infinity) text!: string;
  /** The offer that the message shows, if it is of a refund or a cancellation. */
  @IsOptional() @Nested(Offer) offer?: Offer;
  /** The offer that the message shows, whatever its remedy. */
  @IsOptional() @Nested(RemedyOffer) remedyOffer?: RemedyOffer;
  /** The ways to answer, where the message asks a question. Its text lists them too. */
  @IsOptional() @ListOf(Choice) choices?: Choice[];
}

export class TicketNotice extends AboutComplaint {
  @Id() ticketId!: string;
  @Id() kind!: string;
  @Id() cause!: string;
  @IsOptional() @Id() topic?: string;
  @IsOptional() @OneOf(PRIORITIES) priority?: Priority;
}

export class RefundUpdated extends AboutCase {
  @Nested(Refund) refund!: Refund;
}

export class CaseOutcome extends CaseConclusion {
  @Id() customerId!: string;
  @IsOptional() @Nested(Origin) complaint?: Origin;
}

export class CancellationNotice extends AboutComplaint {
  @Id() orderId!: string;
}

const channel = <Data extends object, const Type extends string>(
  definition: Channel<Data, Type>,
): Channel<Data, Type> => definition;

export const COMPLAINT_SUBMITTED = channel({
  topic: 'complaints',
  type: 'complaint.submitted',
  service: 'customer',
  summary: 'Opens a case. The same source and id open one case, however often they arrive.',
  dto: ComplaintSubmitted,
});

export const MESSAGE_SUBMITTED = channel({
  topic: 'complaints',
  type: 'message.submitted',
  service: 'customer',
  summary: "Adds the customer's words to their case.",
  dto: MessageSubmitted,
});

export const CHOICE_PICKED = channel({
  topic: 'complaints',
  type: 'choice.picked',
  service: 'customer',
  summary: 'Picks one of the choices of a `reply.sent`.',
  dto: ChoicePicked,
});

export const OFFER_ANSWERED = channel({
  topic: 'complaints',
  type: 'offer.answered',
  service: 'customer',
  summary: "Gives the customer's consent to an offer, or declines it.",
  dto: OfferAnswered,
});

export const RETURN_ARRIVED = channel({
  topic: 'orders',
  type: 'return.arrived',
  service: 'orders',
  summary: 'Reports that a return has arrived, whole or in part.',
  dto: ReturnArrived,
});

export const PRODUCT_UPDATED = channel({
  topic: 'orders',
  type: 'product.updated',
  service: 'orders',
  summary: 'Records a product, or updates its variants, prices and stock.',
  dto: ProductUpdated,
});

export const ORDER_UPDATED = channel({
  topic: 'orders',
  type: 'order.updated',
  service: 'orders',
  summary: "Records an order, or updates the shop's facts about it.",
  dto: OrderUpdated,
});

export const SHOP_ACTION_ANSWERED = channel({
  topic: 'orders',
  type: 'shop_action.answered',
  service: 'orders',
  summary: 'Says that the shop has carried out an action, or refuses it. Repeating an answer is harmless.',
  dto: ShopActionAnswered,
});

export const PAYMENT_CAPTURED = channel({
  topic: 'payments',
  type: 'payment.captured',
  service: 'payments',
  summary: "Records a captured payment under the gateway's own id.",
  dto: PaymentCaptured,
});

export const REPLY_SENT = channel({
  topic: 'replies',
  type: 'reply.sent',
  service: 'customer',
  summary: 'A message to the customer, from the agent or from staff, with the offer that it shows.',
  dto: ReplySent,
});

export const TICKET_OPENED = channel({
  topic: 'tickets',
  type: 'ticket.opened',
  service: 'customer',
  summary: 'A case needs a person.',
  dto: TicketNotice,
});

export const TICKET_OVERDUE = channel({
  topic: 'tickets',
  type: 'ticket.overdue',
  service: 'customer',
  summary: 'A ticket has been open for a day.',
  dto: TicketNotice,
});

export const REFUND_UPDATED = channel({
  topic: 'refunds',
  type: 'refund.updated',
  service: 'payments',
  summary: 'A refund has a new status.',
  dto: RefundUpdated,
});

export const CASE_CONCLUDED = channel({
  topic: 'outcomes',
  type: 'case.concluded',
  service: 'customer',
  summary: 'A case was resolved or handed to a person. A case that is reopened concludes again.',
  dto: CaseOutcome,
});

export const ORDER_CANCELLED = channel({
  topic: 'cancellations',
  type: 'order.cancelled',
  service: 'customer',
  summary: 'An order was cancelled and must not be shipped. It does not wait for the refund.',
  dto: CancellationNotice,
});

export const SHOP_ACTION_REQUESTED = channel({
  topic: 'shop-actions',
  type: 'shop_action.requested',
  service: 'orders',
  summary:
    'The shop is to ship goods, give store credit, edit or cancel an order or change an address, and then answer.',
  dto: AddressedShopAction,
});

export const INBOUND = [
  COMPLAINT_SUBMITTED,
  MESSAGE_SUBMITTED,
  CHOICE_PICKED,
  OFFER_ANSWERED,
  ORDER_UPDATED,
  SHOP_ACTION_ANSWERED,
  RETURN_ARRIVED,
  PRODUCT_UPDATED,
  PAYMENT_CAPTURED,
] as const;

export const OUTBOUND = [
  REPLY_SENT,
  TICKET_OPENED,
  TICKET_OVERDUE,
  REFUND_UPDATED,
  CASE_CONCLUDED,
  ORDER_CANCELLED,
  SHOP_ACTION_REQUESTED,
] as const;

export const OUTBOUND_TYPES = OUTBOUND.map(({ type }) => type);
export type OutboundType = (typeof OUTBOUND_TYPES)[number];

export interface Announcement {
  channel: Channel;
  data: object;
}

export const announcement = <Data extends object>(
  channel: Channel<Data>,
  data: NoInfer<Data>,
): Announcement => ({ channel, data });

/** Whose events each service may read. */
export const HEARS: Record<LogOwner, readonly ServiceName[]> = {
  customer: ['agent', 'policy', 'orders', 'payments'],
  orders: ['policy', 'payments'],
  policy: ['agent', 'customer', 'orders', 'payments'],
  payments: ['policy', 'agent'],
  agent: ['customer', 'policy'],
  // Beside the outbound channels, they hear only of a manager's erasures and revocations.
  connectors: ['policy'],
};
