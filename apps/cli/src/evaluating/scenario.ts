import {
  Amount,
  Count,
  Currency,
  FULFILMENT_STATUSES,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  Optional,
  OrderItem,
  SHIPMENT_KINDS,
  Text,
  Texts,
  Units,
  type FulfilmentStatus,
  type Shipment,
  type TrackingEvent,
} from '@redress/contracts';

const MAX_DAYS = 3650;

class ScenarioShipment {
  @Optional() @OneOf(SHIPMENT_KINDS) kind: Shipment['kind'] = 'original';
  @OneOf(['accepted', 'in_transit', 'delivered', 'lost']) status!: TrackingEvent['status'];
  @Count(0, MAX_DAYS) daysAgo!: number;
  /** Negative for a promise that is still ahead. */
  @Optional() @Count(-MAX_DAYS, MAX_DAYS) promisedDaysAgo?: number;
  @Optional() @Text(100) carrier?: string;
  @Optional() @Text(100) trackingNumber?: string;
  /** Absent: all of the order's items. */
  @Optional() @ListOf(Units, { min: 1, max: 50 }) items?: Units[];
}

export class ScenarioOrder {
  @Id() id!: string;
  @OneOf(FULFILMENT_STATUSES) status!: FulfilmentStatus;
  @ListOf(OrderItem, { min: 1, max: 50 }) items!: OrderItem[];
  @Optional() @Currency() currency = 'USD';
  @Optional() @Amount() shippingFee = 0;
  @Optional() @ListOf(ScenarioShipment, { max: 10 }) shipments: ScenarioShipment[] = [];
  /** Identical charges, a minute apart. */
  @Optional() @Count(1, 5) timesCharged = 1;
}

class Wish {
  @Id() orderId!: string;
  /** Absent: any amount. */
  @Optional() @Amount() amount?: number;
}

export class LedgerEntry {
  @Id() orderId!: string;
  @Amount() amount!: number;
}

export class Ending {
  @ListOf(LedgerEntry, { max: 20 }) refunds!: LedgerEntry[];
  /** The case is left with a person. */
  @Optional() @Flag() person = false;
}

export class Scenario {
  @Text(100) name!: string;
  @ListOf(ScenarioOrder, { max: 20 }) orders!: ScenarioOrder[];
  @Texts() says!: string[];
  /** The offers that the customer approves. They decline any other. */
  @Optional() @ListOf(Wish, { max: 20 }) approves: Wish[] = [];
  @Optional() @Flag() managerGrants = false;
  @Nested(Ending) expect!: Ending;
}

export class ShopFile {
  /** Published into the rulebook. */
  @Optional() @Text(500) returnAddress?: string;
}

export class ScenarioFile extends ShopFile {
  @ListOf(Scenario, { min: 1, max: 1000 }) scenarios!: Scenario[];
}
