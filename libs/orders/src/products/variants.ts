import { MAX_RECORDS_BYTES, firstThatFit, type Variant } from '@redress/contracts';
import type { ProductState } from './product';

const MAX_SIBLINGS = 20;
const MAX_NAME_LENGTH = 300;
const HALF_A_CHARACTER = /\p{Surrogate}$/u;
/** The answer also holds the order. */
const MAX_VARIANTS_BYTES = MAX_RECORDS_BYTES / 2;

function variantsOf({ id: productId, facts }: ProductState): Variant[] {
  if (!facts) return [];
  return facts.variants.map(({ options, ...variant }) => {
    const values = Object.values(options).join(', ');
    const name = values === '' ? facts.name : `${facts.name} (${values})`;
    return { ...variant, productId, name: name.slice(0, MAX_NAME_LENGTH).replace(HALF_A_CHARACTER, '') };
  });
}

/** Each SKU's own variant, and then others that are in stock. The products take turns, so that a cut leaves each some. */
export function variantsFor(productBySku: ReadonlyMap<string, ProductState>): Variant[] {
  const products = new Map([...productBySku.values()].map((product) => [product.id, product]));
  const byProduct = new Map([...products].map(([id, product]) => [id, variantsOf(product)]));
  const own = [...productBySku].flatMap(
    ([sku, { id }]) => byProduct.get(id)?.find((variant) => variant.sku === sku) ?? [],
  );
  const siblings = [...byProduct.values()].map((variants) =>
    variants.filter(({ sku, available }) => available && !productBySku.has(sku)),
  );
  const turns = Array.from({ length: MAX_SIBLINGS }, (_, turn) =>
    siblings.flatMap((each) => each[turn] ?? []),
  );
  return firstThatFit([...own, ...turns.flat()], MAX_VARIANTS_BYTES);
}
