import { Injectable } from '@nestjs/common';
import { InvalidInput, type ProductFacts, type Variant } from '@redress/contracts';
import { Runtime, Streams, type Cause } from '@redress/event-store';
import type { OrdersEvent } from '../events';
import {
  ALL_PRODUCTS,
  productStream,
  productsWith,
  recordProduct,
  repeatedSkusIn,
  type ProductState,
} from './product';
import { variantsFor } from './variants';

@Injectable()
export class Products extends Streams<ProductState, OrdersEvent> {
  constructor(runtime: Runtime<OrdersEvent>) {
    super(runtime, productStream);
  }

  async record(id: string, facts: ProductFacts, cause: Cause): Promise<ProductState> {
    const errors = repeatedSkusIn(facts);
    if (errors.length > 0) throw new InvalidInput(errors);
    return this.decide(id, cause, (product) => recordProduct(product, facts));
  }

  /** Nearly every claim asks, so a shop with no products is spared the look-up of each SKU. */
  async variantsAround(skus: readonly string[]): Promise<Variant[]> {
    if (!(await this.newestOn(ALL_PRODUCTS))) return [];
    const found = await Promise.all(
      [...new Set(skus)].map(async (sku) => {
        const product = await this.newestOn(productsWith(sku));
        return product ? [[sku, product] as const] : [];
      }),
    );
    return variantsFor(new Map(found.flat()));
  }

  private async newestOn(list: string): Promise<ProductState | undefined> {
    return (await this.listOrFail(list, { limit: 1 })).items[0]?.state;
  }
}
