import { Amount, Currency, Flag, Id, ListOf, Text, TextByName } from '../schema/fields';

export const MAX_VARIANTS = 250;

class PricedSku {
  @Id() sku!: string;
  /** The price of one unit, with tax inside it or on top as on the shop's orders. */
  @Amount() price!: number;
  @Currency() currency!: string;
  /** The variant is in stock. */
  @Flag() available!: boolean;
}

export class ProductVariant extends PricedSku {
  /** What tells the variant from the others, such as `{ size: "M" }`. */
  @TextByName() options!: Record<string, string>;
}

/** A product as the shop states it. */
export class ProductFacts {
  @Text(200) name!: string;
  @ListOf(ProductVariant, { max: MAX_VARIANTS }) variants!: ProductVariant[];
}

/** One variant by itself, as Orders tells the other services of it. */
export class Variant extends PricedSku {
  @Id() productId!: string;
  /** The product's name with the variant's options, such as "Hoodie (L, blue)". */
  @Text(300) name!: string;
}
