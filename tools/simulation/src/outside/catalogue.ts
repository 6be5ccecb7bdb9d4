import type { Address, OrderItem, ProductFacts } from '@redress/contracts';
import type { Random } from '../world/random';

/** The products by id. */
export type Catalogue = Map<string, ProductFacts>;

const PRODUCTS = ['earbuds', 'kettle', 'lamp', 'backpack', 'blender'];

/** The SKU that is ordered bears the product's name, and this is the other variant. */
export const siblingOf = (sku: string): string => `${sku}-BLUE`;

export function inventCatalogue(random: Random, currency: string): Catalogue {
  const first = random.between(0, PRODUCTS.length - 1);
  const products = PRODUCTS.slice(first, first + 3).map((name): [string, ProductFacts] => {
    const [sku, price] = [name.toUpperCase(), random.duration(300, 12_000)];
    const other = random.pick([price, price - random.between(1, 100), price + random.between(1, 900)]);
    const variants = [
      { sku, options: { colour: 'red' }, price, currency, available: random.chance(0.95) },
      {
        sku: siblingOf(sku),
        options: { colour: 'blue' },
        price: other,
        currency,
        available: random.chance(0.95),
      },
    ];
    return [name, { name, variants }];
  });
  return new Map(products);
}

export function inventItems(random: Random, catalogue: Catalogue): OrderItem[] {
  const goods = [...catalogue.values()].slice(0, random.between(1, 3)).flatMap(({ name, variants }) =>
    variants.slice(0, 1).map(({ sku, price }): OrderItem => ({
      sku,
      name,
      quantity: random.pick([1, 2, 2, 3]),
      unitPrice: price,
      ...(random.chance(0.04) && { finalSale: true }),
    })),
  );
  const extra = random.pick<OrderItem>([
    { sku: 'TIP', name: 'Tip', quantity: 1, unitPrice: 200, kind: 'tip' },
    { sku: 'CARD', name: 'gift card', quantity: 1, unitPrice: 2500, kind: 'gift_card' },
    { sku: 'STICKER', name: 'sticker', quantity: 1, unitPrice: 0 },
  ]);
  return random.chance(0.25) ? [...goods, extra] : goods;
}

/** The price or the stock of every variant changes. */
export function restocked(random: Random, { name, variants }: ProductFacts): ProductFacts {
  return {
    name,
    variants: variants.map((variant) =>
      random.chance(0.5)
        ? { ...variant, price: variant.price + 50 }
        : { ...variant, available: !variant.available },
    ),
  };
}

export const inventAddress = (random: Random): Address => ({
  line1: `${random.between(1, 999)} High Street`,
  city: 'Springfield',
  postalCode: '12345',
  country: 'US',
});
