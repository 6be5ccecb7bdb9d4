// The messages that other systems exchange with Redress over Kafka.
import { IsOptional } from 'class-validator';
import type { ServiceName } from './catalog';
import { AUTHORS, CaseConclusion, Origin, type Author } from './records/case';
import { Refund, StatedCharge } from './records/charge';
import { Choice } from './records/choice';
import { OpeningComplaint } from './records/claim';
import { OrderFacts } from './records/order';
import { Offer, RemedyOffer } from './records/quote';
import { AddressedShopAction, ShopActionResult } from './records/shop-action';
import { PRIORITIES, type Priority } from './records/topic';
import { Id, ListOf, Nested, OneOf, Text } from './schema/fields';
import type { DtoClass } from './schema/dto';

/** One type of CloudEvent on the topic `<namespace>.<topic>.v1`. */
export interface Channel<Data extends object = object> {
  topic: string;
  type: string;
  /** The service that reads it or writes it. */
  service: ServiceName;
  summary: string;
  dto: DtoClass<Data>;
}

export class ComplaintSubmitted extends OpeningComplaint {
  @Id() customerId!: string;
}

export class OrderUpdated extends OrderFacts {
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

export const COMPLAINT_SUBMITTED: Channel<ComplaintSubmitted> = {
  topic: 'complaints',
  type: 'complaint.submitted',
  service: 'customer',
  summary: 'Opens a case. The same source and id open one case, however often they arrive.',
  dto: ComplaintSubmitted,
};

export const ORDER_UPDATED: Channel<OrderUpdated> = {
  topic: 'orders',
  type: 'order.updated',
  service: 'orders',
  summary: "Records an order, or updates the shop's facts about it.",
  dto: OrderUpdated,
};

export const SHOP_ACTION_ANSWERED: Channel<ShopActionAnswered> = {
  topic: 'orders',
  type: 'shop_action.answered',
  service: 'orders',
  summary: 'Says that the shop has carried out an action, or refuses it. Repeating an answer is harmless.',
  dto: ShopActionAnswered,
};

export const PAYMENT_CAPTURED: Channel<PaymentCaptured> = {
  topic: 'payments',
  type: 'payment.captured',
  service: 'payments',
  summary: "Records a captured payment under the gateway's own id.",
  dto: PaymentCaptured,
};

export const REPLY_SENT: Channel<ReplySent> = {
  topic: 'replies',
  type: 'reply.sent',
  service: 'customer',
  summary: 'A message to the customer, from the agent or from staff, with the offer that it shows.',
  dto: ReplySent,
};

export const TICKET_OPENED: Channel<TicketNotice> = {
  topic: 'tickets',
  type: 'ticket.opened',
  service: 'customer',
  summary: 'A case needs a person.',
  dto: TicketNotice,
};

export const REFUND_UPDATED: Channel<RefundUpdated> = {
  topic: 'refunds',
  type: 'refund.updated',
  service: 'payments',
  summary: 'A refund has a new status.',
  dto: RefundUpdated,
};

export const CASE_CONCLUDED: Channel<CaseOutcome> = {
  topic: 'outcomes',
  type: 'case.concluded',
  service: 'customer',
  summary: 'A case was resolved or handed to a person. A case that is reopened concludes again.',
  dto: CaseOutcome,
};

export const ORDER_CANCELLED: Channel<CancellationNotice> = {
  topic: 'cancellations',
  type: 'order.cancelled',
  service: 'customer',
  summary: 'An order was cancelled and must not be shipped. It does not wait for the refund.',
  dto: CancellationNotice,
};

export const SHOP_ACTION_REQUESTED: Channel<AddressedShopAction> = {
  topic: 'shop-actions',
  type: 'shop_action.requested',
  service: 'orders',
  summary:
    'The shop is to ship goods, give store credit, edit an order or change an address, and then answer.',
  dto: AddressedShopAction,
};

export const INBOUND: readonly Channel[] = [
  COMPLAINT_SUBMITTED,
  ORDER_UPDATED,
  SHOP_ACTION_ANSWERED,
  PAYMENT_CAPTURED,
];
export const OUTBOUND: readonly Channel[] = [
  REPLY_SENT,
  TICKET_OPENED,
  REFUND_UPDATED,
  CASE_CONCLUDED,
  ORDER_CANCELLED,
  SHOP_ACTION_REQUESTED,
];

export interface Announcement {
  channel: Channel;
  data: object;
}

export const announcement = <Data extends object>(
  channel: Channel<Data>,
  data: NoInfer<Data>,
): Announcement => ({ channel, data });

/** Whose events each service may read. */
export const HEARS: Record<ServiceName, readonly ServiceName[]> = {
  customer: ['agent', 'policy', 'orders', 'payments'],
  orders: ['policy', 'payments'],
  policy: ['agent', 'customer', 'orders', 'payments'],
  payments: ['policy', 'agent'],
  agent: ['customer', 'policy'],
};
