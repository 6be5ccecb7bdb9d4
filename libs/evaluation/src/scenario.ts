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
  OrderItem,
  ProductFacts,
  SHIPMENT_KINDS,
  Text,
  Texts,
  Units,
  type FulfilmentStatus,
  type Shipment,
  type TrackingEvent,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

const MAX_DAYS = 3650;

class ScenarioShipment {
  @IsOptional() @OneOf(SHIPMENT_KINDS) kind: Shipment['kind'] = 'original';
  @OneOf(['accepted', 'in_transit', 'delivered', 'lost']) status!: TrackingEvent['status'];
  @Count(0, MAX_DAYS) daysAgo!: number;
  /** Negative for a promise that is still ahead. */
  @IsOptional() @Count(-MAX_DAYS, MAX_DAYS) promisedDaysAgo?: number;
  @IsOptional() @Text(100) carrier?: string;
  @IsOptional() @Text(100) trackingNumber?: string;
  /** An absent list means all of the order's items. */
  @IsOptional() @ListOf(Units, { min: 1, max: 50 }) items?: Units[];
}

export class ScenarioOrder {
  @Id() id!: string;
  @OneOf(FULFILMENT_STATUSES) status!: FulfilmentStatus;
  @ListOf(OrderItem, { min: 1, max: 50 }) items!: OrderItem[];
  @IsOptional() @Currency() currency = 'USD';
  @IsOptional() @Amount() shippingFee = 0;
  @IsOptional() @ListOf(ScenarioShipment, { max: 10 }) shipments: ScenarioShipment[] = [];
  /** Identical charges, a minute apart. */
  @IsOptional() @Count(1, 5) timesCharged = 1;
}

class Wish {
  @Id() orderId!: string;
  /** No amount means any amount. */
  @IsOptional() @Amount() amount?: number;
}

export class LedgerEntry {
  @Id() orderId!: string;
  @Amount() amount!: number;
}

export class Ending {
  @ListOf(LedgerEntry, { max: 20 }) refunds!: LedgerEntry[];
  /** The case is left with a person. */
  @IsOptional() @Flag() person = false;
}

export class Scenario {
  @Text(100) name!: string;
  @ListOf(ScenarioOrder, { max: 20 }) orders!: ScenarioOrder[];
  @Texts() says!: string[];
  /** The offers that the customer approves. They decline any other. */
  @IsOptional() @ListOf(Wish, { max: 20 }) approves: Wish[] = [];
  @IsOptional() @Flag() managerGrants = false;
  @Nested(Ending) expect!: Ending;
}

export class ShopFile {
  /** Published into the rulebook. */
  @IsOptional() @Text(500) returnAddress?: string;
  /** The variants that goods can be exchanged for. */
  @IsOptional() @ListOf(ProductFacts, { max: 200 }) products: ProductFacts[] = [];
}

export class ScenarioFile extends ShopFile {
  @ListOf(Scenario, { min: 1, max: 1000 }) scenarios!: Scenario[];
}
