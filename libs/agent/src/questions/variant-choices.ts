import { SOMETHING_ELSE, type Claim, type Order, type Reply, type Variant } from '@redress/contracts';
import { wordsOf } from '../playbook/reading/words';
import { typedIn, type AgentSession } from '../sessions/session';
import { MAX_CHOICES } from './choices';
import { summariesOf } from './order-summaries';

/** The other variants of a SKU's product that could be sent in its place. */
export function inStockFor(sku: string, { currency }: Order, variants: readonly Variant[]): Variant[] {
  const own = variants.find((variant) => variant.sku === sku);
  return variants.filter(
    (other) =>
      other !== own && other.productId === own?.productId && other.available && other.currency === currency,
  );
}

/** Asks what to send in place of a claim's one line, with what the customer named first. Undefined if none is in stock. */
export function variantQuestion(
  session: AgentSession,
  claim: Claim,
  order: Order,
  variants: readonly Variant[],
): Reply | undefined {
  const [line] = claim.items ?? [];
  if (!line) return undefined;
  const said = new Set(typedIn(session).flatMap(wordsOf));
  const timesNamed = ({ name }: Variant): number => wordsOf(name).filter((word) => said.has(word)).length;
  const listed = inStockFor(line.sku, order, variants)
    .toSorted((a, b) => timesNamed(b) - timesNamed(a))
    .slice(0, MAX_CHOICES)
    .map(({ sku, name }) => ({ sku, name, quantity: line.quantity }));
  if (listed.length === 0) return undefined;
  const choices = listed.map(({ sku, quantity }) => ({ ...claim, exchangeFor: [{ sku, quantity }] }));
  return {
    template: 'how_can_i_help',
    asks: 'variant',
    choices: [...choices, SOMETHING_ELSE],
    variants: listed,
    orders: summariesOf([order], () => true),
  };
}
