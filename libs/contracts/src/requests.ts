import { IsOptional } from 'class-validator';
import type { LogOwner, ServiceName } from './catalog';
import { Rollback } from './events/rollback';
import { Charge } from './records/charge';
import { MAX_LINES } from './records/claim';
import { Contact, Profile } from './records/customer';
import { DirectionVersion } from './records/direction';
import { Order } from './records/order';
import { Variant } from './records/product';
import { RulebookVersion } from './records/rulebook';
import { Flag, Id, Ids, ListOf, Nested } from './schema/fields';
import type { DtoClass } from './schema/dto';

/** A question that one service puts to another. Every request is safe to repeat. */
export interface RequestContract<Query extends object = object, Answer extends object = object> {
  name: string;
  to: ServiceName;
  from: readonly LogOwner[];
  query: DtoClass<Query>;
  answer: DtoClass<Answer>;
}

/** A request for records names its customer, and is answered with that customer's records only. */
export class AboutCustomer {
  @Id() customerId!: string;
}

export class AboutOrder extends AboutCustomer {
  /** No id means the customer's most recent ones. */
  @IsOptional() @Id() orderId?: string;
}

export class OrdersQuery extends AboutOrder {
  /** Words of the customer's that may be order ids. Orders so named are found however old they are. */
  @IsOptional() @Ids(20) mentions?: string[];
  /** An answer that is too large may drop repeated tracking events, and leave orders to be asked for one by one. */
  @IsOptional() @Flag() mayAbridge?: boolean;
  /** With `orderId`, the answer has `variants`: those of the order's lines, these, and some others that are in stock. */
  @IsOptional() @Ids(MAX_LINES) variantsWith?: string[];
}

export class CustomerFile {
  @IsOptional() @Nested(Profile) profile?: Profile;
  @ListOf(Contact) contacts!: Contact[];
}

export class OrderList {
  @ListOf(Order) orders!: Order[];
  /** The orders that follow these, and did not fit. */
  @IsOptional() @Ids(200) omitted?: string[];
  @IsOptional() @ListOf(Variant) variants?: Variant[];
}

export class ChargeList {
  @ListOf(Charge) charges!: Charge[];
}

export const GET_CUSTOMER: RequestContract<AboutCustomer, CustomerFile> = {
  name: 'GetCustomer',
  to: 'customer',
  from: ['agent'],
  query: AboutCustomer,
  answer: CustomerFile,
};

export const LIST_ORDERS: RequestContract<OrdersQuery, OrderList> = {
  name: 'ListOrders',
  to: 'orders',
  from: ['agent', 'policy', 'customer'],
  query: OrdersQuery,
  answer: OrderList,
};

export const LIST_CHARGES: RequestContract<AboutOrder, ChargeList> = {
  name: 'ListCharges',
  to: 'payments',
  from: ['agent', 'policy', 'customer'],
  query: AboutOrder,
  answer: ChargeList,
};

export class RulebookQuery extends AboutCustomer {
  /** The last time that Payments found its own log to have gone back. */
  @IsOptional() @Nested(Rollback) paymentsRollback?: Rollback;
}

export const GET_RULEBOOK: RequestContract<RulebookQuery, RulebookVersion> = {
  name: 'GetRulebook',
  to: 'policy',
  from: ['agent', 'payments'],
  query: RulebookQuery,
  answer: RulebookVersion,
};

export class DirectionQuery {
  @Id() key!: string;
}

export const GET_DIRECTION: RequestContract<DirectionQuery, DirectionVersion> = {
  name: 'GetDirection',
  to: 'policy',
  from: ['agent'],
  query: DirectionQuery,
  answer: DirectionVersion,
};

export const REQUESTS: readonly RequestContract[] = [
  GET_CUSTOMER,
  LIST_ORDERS,
  LIST_CHARGES,
  GET_RULEBOOK,
  GET_DIRECTION,
];
