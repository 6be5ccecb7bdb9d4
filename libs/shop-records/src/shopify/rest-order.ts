// The order of Shopify's REST Admin API. Numbers arrive as their text.
import { Flag, Id, ListOf, MAX_LINES, Nested, OneOf, Opaque, Text } from '@redress/contracts';
import { IsOptional } from 'class-validator';

const Digits = (): PropertyDecorator => Text(40);
const Words = (): PropertyDecorator => Text(1000, { blank: true });

class Person {
  @IsOptional() @Words() email?: string;
  @IsOptional() @Words() name?: string;
  @IsOptional() @Words() first_name?: string;
  @IsOptional() @Words() last_name?: string;
}

class Recipient extends Person {
  @IsOptional() @Words() address1?: string;
  @IsOptional() @Words() address2?: string;
  @IsOptional() @Words() city?: string;
  @IsOptional() @Words() province_code?: string;
  @IsOptional() @Words() zip?: string;
  @IsOptional() @Words() country_code?: string;
}

class TaxLine {
  @IsOptional() @Digits() price?: string;
}

export class Item {
  @IsOptional() @Words() sku?: string;
  @IsOptional() @Words() name?: string;
  @IsOptional() @Words() title?: string;
  @IsOptional() @Digits() id?: string;
  @Digits() quantity!: string;
}

class Allocation {
  @Digits() amount!: string;
  @IsOptional() @Digits() discount_application_index?: string;
}

export class PricedItem extends Item {
  @Digits() price!: string;
  @IsOptional() @Digits() current_quantity?: string;
  @IsOptional() @Words() fulfillment_status?: string;
  @IsOptional() @Digits() total_discount?: string;
  @IsOptional() @ListOf(Allocation) discount_allocations?: Allocation[];
  @IsOptional() @ListOf(TaxLine) tax_lines?: TaxLine[];
  @IsOptional() @Flag() taxable?: boolean;
  @IsOptional() @Flag() gift_card?: boolean;
}

class Application {
  @IsOptional() @Words() target_selection?: string;
}

class ShippingLine {
  @IsOptional() @Words() title?: string;
  @Digits() price!: string;
  @IsOptional() @Flag() is_removed?: boolean;
  @IsOptional() @ListOf(TaxLine) tax_lines?: TaxLine[];
}

class Fulfillment {
  @IsOptional() @OneOf(['success', 'pending', 'open', 'cancelled', 'error', 'failure']) status?: string;
  @IsOptional() @Words() created_at?: string;
  @IsOptional() @Words() tracking_company?: string;
  @IsOptional() tracking_number?: unknown;
  @IsOptional() tracking_numbers?: unknown;
  @IsOptional() tracking_url?: unknown;
  @IsOptional() tracking_urls?: unknown;
  @IsOptional() @Words() shipment_status?: string;
  /** Only the GraphQL API knows this. */
  @IsOptional() @Words() delivered_at?: string;
  @IsOptional() @ListOf(Item) line_items: Item[] = [];
}

export class Transaction {
  @IsOptional() @Digits() id?: string;
  @IsOptional() @Digits() parent_id?: string;
  @OneOf(['authorization', 'emv_authorization', 'sale', 'capture', 'void', 'refund', 'change']) kind!: string;
  @OneOf(['success', 'pending', 'awaiting_response', 'failure', 'error', 'unknown']) status!: string;
  @Digits() amount!: string;
  @IsOptional() @Words() currency?: string;
  @IsOptional() @Words() gateway?: string;
  @IsOptional() @Words() payment_id?: string;
  @IsOptional() @Words() authorization?: string;
  @IsOptional() @Words() created_at?: string;
  @IsOptional() @Opaque() receipt?: Record<string, unknown>;
}

class Refund {
  @IsOptional() @ListOf(Transaction) transactions: Transaction[] = [];
}

class Price {
  @Digits() amount!: string;
}

class Prices {
  @IsOptional() @Nested(Price) shop_money?: Price;
}

export class RestOrder {
  @Id() name!: string;
  @IsOptional() @Words() email?: string;
  @IsOptional() @Words() contact_email?: string;
  @IsOptional() @Nested(Person) customer?: Person;
  @IsOptional() @Nested(Person) billing_address?: Person;
  @IsOptional() @Nested(Recipient) shipping_address?: Recipient;
  @Words() created_at!: string;
  @IsOptional() @Words() cancelled_at?: string;
  @Words() currency!: string;
  @IsOptional() @Words() presentment_currency?: string;
  @IsOptional() @Flag() test?: boolean;
  @IsOptional() payment_gateway_names?: unknown;
  @Words() financial_status!: string;
  @IsOptional() @Words() fulfillment_status?: string;
  @ListOf(PricedItem, { min: 1, max: MAX_LINES }) line_items!: PricedItem[];
  @IsOptional() @ListOf(ShippingLine) shipping_lines: ShippingLine[] = [];
  @IsOptional() @ListOf(Application) discount_applications: Application[] = [];
  @IsOptional() @Digits() subtotal_price?: string;
  @IsOptional() @Digits() total_tip_received?: string;
  @IsOptional() @Digits() total_discounts = '0';
  @IsOptional() @Digits() total_tax = '0';
  @IsOptional() @Nested(Prices) original_total_duties_set?: Prices;
  @IsOptional() @Nested(Prices) original_total_additional_fees_set?: Prices;
  @IsOptional() @Flag() taxes_included?: boolean;
  @Digits() total_price!: string;
  @IsOptional() @ListOf(Fulfillment) fulfillments: Fulfillment[] = [];
  @IsOptional() @ListOf(Refund) refunds: Refund[] = [];
  @IsOptional() @ListOf(Transaction) transactions: Transaction[] = [];
}
