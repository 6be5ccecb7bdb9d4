import { type Address, type Claim, type Reason, type Units, WISHES, type Wish } from '@redress/contracts';
import type { Random } from '../world/random';
import { inventAddress, siblingOf } from './catalogue';
import type { Purchase } from './shop';

const ABOUT_GOODS: Reason[] = [
  'DEFECTIVE',
  'NOT_RECEIVED',
  'REPLACEMENT_LOST',
  'CHANGED_MIND',
  'MISSING_ITEM',
  'WRONG_ITEM',
];

/** What a customer, or staff on their behalf, might ask for. Most of it makes sense. */
export function inventClaim(
  random: Random,
  { id: orderId, placed }: Purchase,
  reason: Reason,
): Claim & { address?: Address } {
  if (reason === 'CHANGE_ADDRESS')
    return { reason, orderId: random.chance(0.7) ? orderId : undefined, address: inventAddress(random) };
  const { sku, quantity } = random.pick(
    placed.items.filter(({ kind }) => kind === undefined || random.chance(0.3)),
  );
  const some: Units[] = [{ sku, quantity: random.between(1, quantity) }];
  const others = some.map((units) => ({ ...units, sku: siblingOf(units.sku) }));
  if (reason === 'CHANGE_ORDER')
    return { reason, orderId, items: some, exchangeFor: random.chance(0.6) ? others : undefined };
  const hasWish = random.chance(ABOUT_GOODS.includes(reason) ? 0.75 : 0.05);
  const wants = hasWish ? random.pick<Wish>([...WISHES, 'exchange', 'store_credit']) : undefined;
  if (wants === 'exchange') return { reason, orderId, items: some, wants, exchangeFor: others };
  const namesItems = random.chance(reason === 'MISSING_ITEM' || reason === 'WRONG_ITEM' ? 0.9 : 0.5);
  return { reason, orderId, items: reason !== 'CANCEL' && namesItems ? some : undefined, wants };
}
