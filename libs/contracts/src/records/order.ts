import {
  Amount,
  Currency,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  Optional,
  Text,
  Timestamp,
  WebAddress,
} from '../schema/fields';
import { compareTimes } from '../time';
import { MAX_LINES, Units } from './claim';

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

const TRACKING_STATUSES = ['accepted', 'in_transit', 'delivered', 'lost'] as const;
export const SHIPMENT_KINDS = ['original', 'replacement'] as const;

export class OrderItem extends Units {
  @Text(300) name!: string;
  @Amount() unitPrice!: number;
}

export class Shipping {
  @Text(100) method!: string;
  @Amount() fee!: number;
}

export class TrackingEvent {
  @OneOf(TRACKING_STATUSES) status!: (typeof TRACKING_STATUSES)[number];
  @Timestamp() at!: string;
  /** The time is the shop's estimate, and no carrier reported it. */
  @Optional() @Flag() assumed?: boolean;
}

export class Shipment {
  @Id() id!: string;
  @OneOf(SHIPMENT_KINDS) kind!: (typeof SHIPMENT_KINDS)[number];
  @Optional() @Text(100) carrier?: string;
  @Optional() @Text(100) trackingNumber?: string;
  @Optional() @WebAddress() trackingUrl?: string;
  @Optional() @Timestamp() promisedBy?: string;
  /** Absent: all of the order's items. */
  @Optional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
  @ListOf(TrackingEvent, { max: 100 }) events!: TrackingEvent[];
}

class OrderContents {
  @Id() customerId!: string;
  @Currency() currency!: string;
  @Timestamp() placedAt!: string;
  @ListOf(OrderItem, { min: 1, max: MAX_LINES }) items!: OrderItem[];
  @Nested(Shipping) shipping!: Shipping;
  @Optional() @Amount() discount = 0;
  @Optional() @Amount() tax = 0;
  /** The tax is inside the prices and the fee, not on top of them. */
  @Optional() @Flag() taxIncluded?: boolean;
  @Amount() total!: number;
  @Optional() @ListOf(Shipment, { max: 50 }) shipments: Shipment[] = [];
}

/** An order as the shop states it. */
export class OrderFacts extends OrderContents {
  @OneOf(FULFILMENT_STATUSES) status!: FulfilmentStatus;
}

/** An order as Redress knows it. */
export class Order extends OrderContents {
  @Id() id!: string;
  @OneOf(ORDER_STATUSES) status!: OrderStatus;
  /** Where the goods are, whatever has been refunded since. */
  @OneOf(FULFILMENT_STATUSES) fulfilment!: FulfilmentStatus;
  /** Set on a `PENDING` order that the shop had reported as sent: most likely an old update arrived again. */
  @Optional() @Flag() shippedBefore?: boolean;
}

/** The carrier's last word. Of two events at one time, the one listed later wins. */
export const lastTracked = (shipment: Shipment): TrackingEvent | undefined =>
  shipment.events.toSorted((a, b) => compareTimes(a.at, b.at)).at(-1);

export const isLost = (shipment: Shipment): boolean => lastTracked(shipment)?.status === 'lost';
