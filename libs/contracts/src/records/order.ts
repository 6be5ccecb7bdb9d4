import { IsOptional } from 'class-validator';
import {
  Amount,
  Currency,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  Text,
  Timestamp,
  WebAddress,
} from '../schema/fields';
import { compareTimes } from '../time';
import { Address } from './address';
import { MAX_LINES, Units } from './claim';
import { ShopActionSummary } from './shop-action';

/** The statuses that a shop reports. The others follow from returns and refunds. */
export const FULFILMENT_STATUSES = ['PENDING', 'PROCESSING', 'SHIPPED', 'DELIVERED', 'CANCELLED'] as const;
export const ORDER_STATUSES = [
  ...FULFILMENT_STATUSES,
  'RETURN_REQUESTED',
  'PARTIALLY_REFUNDED',
  'REFUNDED',
] as const;
export type FulfilmentStatus = (typeof FULFILMENT_STATUSES)[number];
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const TRACKING_STATUSES = ['accepted', 'in_transit', 'delivered', 'lost'] as const;

/** What else a carrier may say of a parcel that is in transit. */
export const TRANSIT_DETAILS = ['out_for_delivery', 'delayed', 'delivery_failed'] as const;
export const MAX_SHIPMENTS = 50;
export const MAX_TRACKING_EVENTS = 100;

export const SHIPMENT_KINDS = ['original', 'replacement'] as const;

/** Tips and fees take no share of a discount or of tax, and go back only with a cancellation. */
export const LINE_KINDS = ['goods', 'gift_card', 'tip', 'fee'] as const;

export class OrderItem extends Units {
  @Text(300) name!: string;
  @Amount() unitPrice!: number;
  /** The whole line's part of the order's discount. */
  @IsOptional() @Amount() discount?: number;
  /** The whole line's part of the order's tax. */
  @IsOptional() @Amount() tax?: number;
  /** The line cannot be sent back for a change of mind. */
  @IsOptional() @Flag() finalSale?: boolean;
  @IsOptional() @OneOf(LINE_KINDS) kind?: (typeof LINE_KINDS)[number];
}

export class Shipping {
  @Text(100) method!: string;
  @Amount() fee!: number;
  /** The fee's part of the order's tax. */
  @IsOptional() @Amount() tax?: number;
}

export class Sighting {
  @IsOptional() @OneOf(TRANSIT_DETAILS) detail?: (typeof TRANSIT_DETAILS)[number];
  @Timestamp() at!: string;
  /** The time is the shop's estimate, and no carrier reported it. */
  @IsOptional() @Flag() assumed?: boolean;
}

export class TrackingEvent extends Sighting {
  @OneOf(TRACKING_STATUSES) status!: (typeof TRACKING_STATUSES)[number];
}

export class Parcel {
  @Id() id!: string;
  @OneOf(SHIPMENT_KINDS) kind!: (typeof SHIPMENT_KINDS)[number];
  @IsOptional() @Text(100) carrier?: string;
  @IsOptional() @Text(100) trackingNumber?: string;
  @IsOptional() @WebAddress() trackingUrl?: string;
  @IsOptional() @Timestamp() promisedBy?: string;
  /** An absent list means all of the order's items. */
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
}

export class Shipment extends Parcel {
  @ListOf(TrackingEvent, { max: MAX_TRACKING_EVENTS }) events!: TrackingEvent[];
}

export class OrderTerms {
  @Id() customerId!: string;
  @Currency() currency!: string;
  @Timestamp() placedAt!: string;
  /** When the shop last changed the order. Facts with an earlier time never replace these. */
  @IsOptional() @Timestamp() updatedAt?: string;
  @ListOf(OrderItem, { min: 1, max: MAX_LINES }) items!: OrderItem[];
  @Nested(Shipping) shipping!: Shipping;
  @IsOptional() @Amount() discount = 0;
  /** The source does not say which lines the discount is for, so a manager sees a claim for a part of the order. */
  @IsOptional() @Flag() discountUnallocated?: boolean;
  @IsOptional() @Amount() tax = 0;
  /** The tax is inside the prices and the fee, not on top of them. */
  @IsOptional() @Flag() taxIncluded?: boolean;
  @Amount() total!: number;
  /** Orders seals the address, and leaves it out of what it tells the other services. */
  @IsOptional() @Nested(Address) shippingAddress?: Address;
}

class OrderContents extends OrderTerms {
  @IsOptional() @ListOf(Shipment, { max: MAX_SHIPMENTS }) shipments: Shipment[] = [];
}

/** What the shop has stated of an order. */
export class OrderFacts extends OrderContents {
  @OneOf(FULFILMENT_STATUSES) status!: FulfilmentStatus;
}

/** An order as Redress knows it. */
export class Order extends OrderContents {
  @Id() id!: string;
  @OneOf(ORDER_STATUSES) status!: OrderStatus;
  /** Where the goods are, whatever has been refunded since. */
  @OneOf(FULFILMENT_STATUSES) fulfilment!: FulfilmentStatus;
  /** This is set on a `PENDING` order that the shop had reported as sent: most likely an old update arrived again. */
  @IsOptional() @Flag() shippedBefore?: boolean;
  @IsOptional() @ListOf(ShopActionSummary) shopActions?: ShopActionSummary[];
}

/** An order's lines and figures as an edit leaves them. */
export class EditedOrder {
  @ListOf(OrderItem, { min: 1 }) items!: OrderItem[];
  @Nested(Shipping) shipping!: Shipping;
  @Amount() discount!: number;
  @Amount() tax!: number;
  @Amount() total!: number;
}

export const isTipOrFee = ({ kind }: Pick<OrderItem, 'kind'>): boolean => kind === 'tip' || kind === 'fee';

/** The carrier's last word. Of two events at one time, the one listed later wins. */
export const lastTracked = (shipment: Shipment): TrackingEvent | undefined =>
  shipment.events.toSorted((a, b) => compareTimes(a.at, b.at)).at(-1);

export const isLost = (shipment: Shipment): boolean => lastTracked(shipment)?.status === 'lost';
