import {
  inUtc,
  sameData,
  type Decision,
  type FieldError,
  type ProductFacts,
  type StreamKind,
} from '@redress/contracts';
import type { OrdersEvent } from '../events';

export interface ProductState {
  id: string;
  facts?: ProductFacts;
  recordedAt?: string;
}

export const ALL_PRODUCTS = 'products';

/** The newest product comes first, so a SKU that has moved belongs to the product that last stated it. */
export const productsWith = (sku: string): string => `products/${sku}`;

export const productStream: StreamKind<ProductState, OrdersEvent> = {
  name: 'product',
  initial: (id) => ({ id }),
  evolve: (product, { type, data, time }) =>
    type === 'ProductRecorded' ? { ...product, facts: data.facts, recordedAt: inUtc(time) } : product,
  customerOf: () => undefined,
  indexEntries: ({ facts, recordedAt: sort }) =>
    facts && sort
      ? [ALL_PRODUCTS, ...facts.variants.map(({ sku }) => productsWith(sku))].map((list) => ({ list, sort }))
      : [],
};

export const recordProduct = (product: ProductState, facts: ProductFacts): Decision<OrdersEvent> =>
  sameData(product.facts, facts) ? [] : [{ type: 'ProductRecorded', data: { facts } }];

export const repeatedSkusIn = ({ variants }: ProductFacts): FieldError[] =>
  variants.flatMap(({ sku }, i) =>
    variants.findIndex((other) => other.sku === sku) < i
      ? [{ field: `variants[${i}].sku`, message: `repeats ${sku}` }]
      : [],
  );
