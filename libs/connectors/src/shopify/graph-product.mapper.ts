import {
  Currency,
  Flag,
  Id,
  ListOf,
  MAX_VARIANTS,
  Nested,
  Text,
  toMinorUnits,
  type ProductFacts,
} from '@redress/contracts';
import { BadRecord, skuOf } from '@redress/shop-records';
import { PAGE, pageOf, type Page } from '@redress/shopify';
import { IsOptional } from 'class-validator';

export const READ_PRODUCT = `query ($id: ID!) {
  shop { currencyCode }
  product(id: $id) {
    title status
    variants(first: ${MAX_VARIANTS}) { nodes { sku displayName price availableForSale selectedOptions { name value } } ${PAGE} }
  }
}`;

class Option {
  @Text() name!: string;
  @Text() value!: string;
}

class Variant {
  @IsOptional() @Text(1000, { blank: true }) sku?: string;
  @Text() displayName!: string;
  @Text(40) price!: string;
  @Flag() availableForSale!: boolean;
  @ListOf(Option) selectedOptions!: Option[];
}

class Product {
  @Text() title!: string;
  @Id() status!: string;
  @Nested(pageOf(Variant)) variants!: Page<Variant>;
}

class Shop {
  @Currency() currencyCode!: string;
}

export class ProductRead {
  @Nested(Shop) shop!: Shop;
  @IsOptional() @Nested(Product) product?: Product;
}

/** Shopify gives this option to a product that has none. */
const isReal = ({ value }: Option): boolean => value !== 'Default Title';

export function factsOfProduct({ shop: { currencyCode: currency }, product }: ProductRead): ProductFacts {
  if (!product) return { name: 'Deleted product', variants: [] };
  if (product.variants.pageInfo.hasNextPage) throw new BadRecord(`it has more than ${MAX_VARIANTS} variants`);
  return {
    name: product.title.slice(0, 200),
    variants: product.variants.nodes.map(
      ({ sku, displayName, price, availableForSale, selectedOptions }) => ({
        sku: skuOf(sku, selectedOptions.some(isReal) ? displayName : product.title),
        price: toMinorUnits(price, currency),
        currency,
        available: availableForSale && product.status === 'ACTIVE',
        options: Object.fromEntries(selectedOptions.filter(isReal).map(({ name, value }) => [name, value])),
      }),
    ),
  };
}
