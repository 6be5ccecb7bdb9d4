// The messages that other systems exchange with Redress over Kafka.
import type { ServiceName } from './catalog';
import { AUTHORS, CaseConcluded, Origin, type Author } from './events';
import { Refund, StatedCharge } from './records/charge';
import { Choice } from './records/choice';
import { OpeningComplaint } from './records/claim';
import { OrderFacts } from './records/order';
import { Offer } from './records/quote';
import { PRIORITIES, type Priority } from './records/topic';
import { Id, ListOf, Nested, OneOf, Optional, Text } from './schema/fields';
import type { Shape } from './schema/shape';

/** One type of CloudEvent on the topic `<namespace>.<topic>.v1`. */
export interface Channel<Data extends object = object> {
  topic: string;
  type: string;
  /** The service that reads it or writes it. */
  service: ServiceName;
  summary: string;
  shape: Shape<Data>;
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

class AboutCase {
  @Id() caseId!: string;
  @Id() customerId!: string;
}

class AboutComplaint extends AboutCase {
  /** Set where a message on the complaints topic opened the case. */
  @Optional() @Nested(Origin) complaint?: Origin;
}

export class ReplySent extends AboutComplaint {
  @OneOf(AUTHORS) from!: Author;
  @Text(Infinity) text!: string;
  @Optional() @Nested(Offer) offer?: Offer;
  /** The ways to answer, where the message asks a question. Its text lists them too. */
  @Optional() @ListOf(Choice) choices?: Choice[];
}

export class TicketNotice extends AboutComplaint {
  @Id() ticketId!: string;
  @Id() kind!: string;
  @Id() cause!: string;
  @Optional() @Id() topic?: string;
  @Optional() @OneOf(PRIORITIES) priority?: Priority;
}

export class RefundUpdated extends AboutCase {
  @Nested(Refund) refund!: Refund;
}

export class CaseOutcome extends CaseConcluded {
  @Id() customerId!: string;
  @Optional() @Nested(Origin) complaint?: Origin;
}

export class CancellationNotice extends AboutComplaint {
  @Id() orderId!: string;
}

export const COMPLAINT_SUBMITTED: Channel<ComplaintSubmitted> = {
  topic: 'complaints',
  type: 'complaint.submitted',
  service: 'customer',
  summary: 'Opens a case. The same source and id open one case, however often they arrive.',
  shape: ComplaintSubmitted,
};

export const ORDER_UPDATED: Channel<OrderUpdated> = {
  topic: 'orders',
  type: 'order.updated',
  service: 'orders',
  summary: "Records an order, or updates the shop's facts about it.",
  shape: OrderUpdated,
};

export const PAYMENT_CAPTURED: Channel<PaymentCaptured> = {
  topic: 'payments',
  type: 'payment.captured',
  service: 'payments',
  summary: "Records a captured payment under the gateway's own id.",
  shape: PaymentCaptured,
};

export const REPLY_SENT: Channel<ReplySent> = {
  topic: 'replies',
  type: 'reply.sent',
  service: 'customer',
  summary: 'A message to the customer, from the agent or from staff, with the offer that it shows.',
  shape: ReplySent,
};

export const TICKET_OPENED: Channel<TicketNotice> = {
  topic: 'tickets',
  type: 'ticket.opened',
  service: 'customer',
  summary: 'A case needs a person.',
  shape: TicketNotice,
};

export const REFUND_UPDATED: Channel<RefundUpdated> = {
  topic: 'refunds',
  type: 'refund.updated',
  service: 'payments',
  summary: 'A refund has a new status.',
  shape: RefundUpdated,
};

export const CASE_CONCLUDED: Channel<CaseOutcome> = {
  topic: 'outcomes',
  type: 'case.concluded',
  service: 'customer',
  summary: 'A case was resolved or handed to a person. A case that is reopened concludes again.',
  shape: CaseOutcome,
};

export const ORDER_CANCELLED: Channel<CancellationNotice> = {
  topic: 'cancellations',
  type: 'order.cancelled',
  service: 'customer',
  summary: 'An order was cancelled and must not be shipped. It does not wait for the refund.',
  shape: CancellationNotice,
};

export const INBOUND: readonly Channel[] = [COMPLAINT_SUBMITTED, ORDER_UPDATED, PAYMENT_CAPTURED];
export const OUTBOUND: readonly Channel[] = [
  REPLY_SENT,
  TICKET_OPENED,
  REFUND_UPDATED,
  CASE_CONCLUDED,
  ORDER_CANCELLED,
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
