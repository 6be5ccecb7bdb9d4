// An order as a write-back needs to know it: how far it has come, what is owed on it, and where it goes.
import { Flag, Id, ListOf, Nested, Timestamp } from '@redress/contracts';
import { MONEY, MoneyBag, Node, nodesOf, Words, type Nodes } from '@redress/shopify';
import { IsOptional } from 'class-validator';
import { LeftToStaff, NO_SUCH_ORDER, type Progress, type Writing } from './writing.client';

const NOT_BEGUN = ['UNFULFILLED', 'OPEN', 'ON_HOLD', 'SCHEDULED', 'REQUEST_DECLINED'];
const NOT_SENT = ['CANCELLED', 'ERROR', 'FAILURE'];

export const ADDRESSEE = 'firstName lastName company phone';

const READ_ORDER = `query ($id: ID!) {
  order(id: $id) {
    email cancelledAt displayFulfillmentStatus taxesIncluded customer { id } totalOutstandingSet ${MONEY}
    fulfillments(first: 25) { status } fulfillmentOrders(first: 25) { nodes { status } }
    shippingAddress { ${ADDRESSEE} address1 address2 city provinceCode zip countryCode: countryCodeV2 }
  }
}`;

export class Addressee {
  @IsOptional() @Words() firstName?: string;
  @IsOptional() @Words() lastName?: string;
  @IsOptional() @Words() company?: string;
  @IsOptional() @Words() phone?: string;
}

/** Its fields have the names that Shopify's inputs take. */
export class MailingAddress extends Addressee {
  @IsOptional() @Words() address1?: string;
  @IsOptional() @Words() address2?: string;
  @IsOptional() @Words() city?: string;
  @IsOptional() @Words() provinceCode?: string;
  @IsOptional() @Words() zip?: string;
  @IsOptional() @Words() countryCode?: string;
}

class WithStatus {
  @Id() status!: string;
}

export class Standing {
  @ListOf(WithStatus) fulfillments!: WithStatus[];
  @Nested(nodesOf(WithStatus)) fulfillmentOrders!: Nodes<WithStatus>;
  @IsOptional() @Words() email?: string;
  @IsOptional() @Timestamp() cancelledAt?: string;
  @Id() displayFulfillmentStatus!: string;
  @Flag() taxesIncluded!: boolean;
  @IsOptional() @Nested(Node) customer?: Node;
  @Nested(MoneyBag) totalOutstandingSet!: MoneyBag;
  @IsOptional() @Nested(MailingAddress) shippingAddress?: MailingAddress;
}

class StandingRead {
  @IsOptional() @Nested(Standing) order?: Standing;
}

export async function readStanding({ shopify, orderId: id }: Writing): Promise<Standing> {
  const { order } = await shopify.query(StandingRead, READ_ORDER, { id });
  if (!order) throw new LeftToStaff(NO_SUCH_ORDER);
  return order;
}

/** The shop's refusal of a change that is only for an order which nobody has begun to send. */
export function refusalIfUnderWay(order: Standing): Progress | undefined {
  const { cancelledAt, displayFulfillmentStatus, fulfillments, fulfillmentOrders } = order;
  if (cancelledAt) return { outcome: 'refused', note: 'The order has been cancelled in Shopify.' };
  // A status such as ON_HOLD speaks only of what has not left.
  const hasBegun =
    !NOT_BEGUN.includes(displayFulfillmentStatus) ||
    fulfillments.some(({ status }) => !NOT_SENT.includes(status)) ||
    fulfillmentOrders.nodes.some(({ status }) => status === 'IN_PROGRESS');
  return hasBegun ? { outcome: 'refused', note: "The order's fulfilment has begun in Shopify." } : undefined;
}
