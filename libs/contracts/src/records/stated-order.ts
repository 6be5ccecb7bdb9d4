// A shop may say more than the services do among themselves, where an earlier release must be able to read every order.
import { IsOptional } from 'class-validator';
import { Amount, ListOf, OneOf } from '../schema/fields';
import {
  FULFILMENT_STATUSES,
  MAX_SHIPMENTS,
  MAX_TRACKING_EVENTS,
  OrderTerms,
  Parcel,
  Sighting,
  TRACKING_STATUSES,
  TRANSIT_DETAILS,
  type FulfilmentStatus,
  type OrderFacts,
  type OrderItem,
  type TrackingEvent,
} from './order';

const STATED_STATUSES = [...TRACKING_STATUSES, ...TRANSIT_DETAILS] as const;

export class StatedTrackingEvent extends Sighting {
  /** The last three are kept as `in_transit`, with a `detail`. */
  @OneOf(STATED_STATUSES) status!: (typeof STATED_STATUSES)[number];
}

export class StatedShipment extends Parcel {
  @ListOf(StatedTrackingEvent, { max: MAX_TRACKING_EVENTS }) events!: StatedTrackingEvent[];
}

/** An order as the shop states it. */
export class StatedOrder extends OrderTerms {
  @IsOptional() @ListOf(StatedShipment, { max: MAX_SHIPMENTS }) shipments: StatedShipment[] = [];
  @OneOf(FULFILMENT_STATUSES) status!: FulfilmentStatus;
  /** Import duties, on top of the prices and the tax. They are kept as a line of the kind `fee`. */
  @IsOptional() @Amount() duties?: number;
}

export const feeLine = (name: string, unitPrice = 0): OrderItem[] =>
  unitPrice > 0 ? [{ sku: name, name, quantity: 1, unitPrice, kind: 'fee' }] : [];

function tracked({ status, ...sighting }: StatedTrackingEvent): TrackingEvent {
  const known = TRACKING_STATUSES.find((each) => each === status);
  return known
    ? { ...sighting, status: known }
    : { ...sighting, status: 'in_transit', detail: TRANSIT_DETAILS.find((each) => each === status) };
}

export const factsOfOrder = ({ duties, items, shipments, ...terms }: StatedOrder): OrderFacts => ({
  ...terms,
  items: [...items, ...feeLine('Duties', duties)],
  shipments: shipments.map((shipment) => ({ ...shipment, events: shipment.events.map(tracked) })),
});
