import type { ProductFacts, ProductVariant } from '@redress/contracts';
import type { ApiClient } from '@redress/sdk';
import { BACKPACK, HOODIE } from './shop';

const variant = (sku: string, options: Record<string, string>, price: number): ProductVariant => ({
  sku,
  options,
  price,
  currency: 'USD',
  available: true,
});

const PRODUCTS: Record<string, ProductFacts> = {
  hoodie: {
    name: 'Fleece Hoodie',
    variants: [
      { ...variant('HOODIE-11-S', { size: 'S' }, HOODIE.unitPrice), available: false },
      variant(HOODIE.sku, { size: 'M' }, HOODIE.unitPrice),
      variant('HOODIE-11-L', { size: 'L' }, HOODIE.unitPrice),
      variant('HOODIE-11-XL', { size: 'XL' }, 6400),
    ],
  },
  backpack: {
    name: BACKPACK.name,
    variants: [
      variant(BACKPACK.sku, { volume: '24 l' }, BACKPACK.unitPrice),
      variant('BACKPACK-07-S', { volume: '18 l' }, 7400),
    ],
  },
};

export async function stockCatalog(shop: ApiClient): Promise<void> {
  for (const [id, body] of Object.entries(PRODUCTS))
    await shop.submit('PUT /v1/products/{id}', { path: { id }, body });
}
