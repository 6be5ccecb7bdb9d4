// An order as the GraphQL API gives it.
import { Count, Currency, Flag, Id, ListOf, Nested, Texts, Timestamp } from '@redress/contracts';
import {
  BOOKS,
  Books,
  MONEY,
  MoneyBag,
  Node,
  nodesOf,
  PAGE,
  pageOf,
  Words,
  type Nodes,
  type Page,
} from '@redress/shopify';
import { IsOptional } from 'class-validator';

export const MAX_PARCELS = 10;

/** It marks the free order that carries a reshipment. */
export const RESHIPMENT_TAG = 'redress-reshipment';

const TAX = `taxLines { priceSet ${MONEY} }`;

const LINES = `lineItems(first: 25, after: $after) {
  nodes {
    id sku name quantity currentQuantity taxable isGiftCard originalUnitPriceSet ${MONEY} ${TAX}
    discountAllocations { allocatedAmountSet ${MONEY} discountApplication { targetSelection } }
  }
  ${PAGE}
}`;

export const READ_ORDER = `query ($id: ID!, $after: String) {
  order(id: $id) {
    name email test createdAt updatedAt cancelledAt presentmentCurrencyCode taxesIncluded
    displayFulfillmentStatus returnStatus tags
    billingAddress { name }
    shippingAddress { name address1 address2 city provinceCode zip countryCodeV2 }
    subtotalPriceSet ${MONEY} totalDiscountsSet ${MONEY} totalTaxSet ${MONEY} totalTipReceivedSet ${MONEY}
    originalTotalDutiesSet ${MONEY} originalTotalAdditionalFeesSet ${MONEY} totalPriceSet ${MONEY}
    shippingLines(first: 10, includeRemovals: true) { nodes { title isRemoved originalPriceSet ${MONEY} ${TAX} } }
    fulfillments(first: ${MAX_PARCELS + 1}) {
      status displayStatus createdAt deliveredAt trackingInfo(first: 1) { company number url }
      fulfillmentLineItems(first: 100) { nodes { quantity lineItem { id } } ${PAGE} }
    }
    ${LINES}
    ${BOOKS}
  }
}`;

export class TaxLine {
  @Nested(MoneyBag) priceSet!: MoneyBag;
}

class Application {
  @Id() targetSelection!: string;
}

class Allocation {
  @Nested(MoneyBag) allocatedAmountSet!: MoneyBag;
  @Nested(Application) discountApplication!: Application;
}

export class GraphLine extends Node {
  @IsOptional() @Words() sku?: string;
  @Words() name!: string;
  @Count() quantity!: number;
  @Count() currentQuantity!: number;
  @Flag() taxable!: boolean;
  @Flag() isGiftCard!: boolean;
  @Nested(MoneyBag) originalUnitPriceSet!: MoneyBag;
  @ListOf(TaxLine) taxLines!: TaxLine[];
  @ListOf(Allocation) discountAllocations!: Allocation[];
}

class ShippingLine {
  @Words() title!: string;
  @Flag() isRemoved!: boolean;
  @Nested(MoneyBag) originalPriceSet!: MoneyBag;
  @ListOf(TaxLine) taxLines!: TaxLine[];
}

class Tracking {
  @IsOptional() @Words() company?: string;
  @IsOptional() @Words() number?: string;
  @IsOptional() @Words() url?: string;
}

class SentLine {
  @IsOptional() @Count() quantity = 0;
  @Nested(Node) lineItem!: Node;
}

export class GraphParcel {
  @Id() status!: string;
  @IsOptional() @Id() displayStatus?: string;
  @Timestamp() createdAt!: string;
  @IsOptional() @Timestamp() deliveredAt?: string;
  @ListOf(Tracking) trackingInfo!: Tracking[];
  @Nested(pageOf(SentLine)) fulfillmentLineItems!: Page<SentLine>;
}

class Recipient {
  @IsOptional() @Words() name?: string;
  @IsOptional() @Words() address1?: string;
  @IsOptional() @Words() address2?: string;
  @IsOptional() @Words() city?: string;
  @IsOptional() @Words() provinceCode?: string;
  @IsOptional() @Words() zip?: string;
  @IsOptional() @Words() countryCodeV2?: string;
}

export class GraphOrder extends Books {
  @Id() name!: string;
  @IsOptional() @Words() email?: string;
  @Flag() test!: boolean;
  @Timestamp() createdAt!: string;
  @Timestamp() updatedAt!: string;
  @IsOptional() @Timestamp() cancelledAt?: string;
  @Currency() presentmentCurrencyCode!: string;
  @Flag() taxesIncluded!: boolean;
  @Id() displayFulfillmentStatus!: string;
  @Id() returnStatus!: string;
  @Texts() tags!: string[];
  @IsOptional() @Nested(Recipient) billingAddress?: Recipient;
  @IsOptional() @Nested(Recipient) shippingAddress?: Recipient;
  @IsOptional() @Nested(MoneyBag) subtotalPriceSet?: MoneyBag;
  @IsOptional() @Nested(MoneyBag) totalDiscountsSet?: MoneyBag;
  @IsOptional() @Nested(MoneyBag) totalTaxSet?: MoneyBag;
  @Nested(MoneyBag) totalTipReceivedSet!: MoneyBag;
  @IsOptional() @Nested(MoneyBag) originalTotalDutiesSet?: MoneyBag;
  @IsOptional() @Nested(MoneyBag) originalTotalAdditionalFeesSet?: MoneyBag;
  @Nested(MoneyBag) totalPriceSet!: MoneyBag;
  @Nested(nodesOf(ShippingLine)) shippingLines!: Nodes<ShippingLine>;
  @ListOf(GraphParcel) fulfillments!: GraphParcel[];
  @Nested(pageOf(GraphLine)) lineItems!: Page<GraphLine>;
}

export class OrderRead {
  @IsOptional() @Nested(GraphOrder) order?: GraphOrder;
}
