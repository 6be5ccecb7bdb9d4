// The remedies that the shop carries out, from both sides.
import { randomId } from '@redress/contracts';
import { until } from '@redress/testing';
import { ok, path } from './api';
import type { Conversation } from './conversation';
import type { Shop } from './shop';

export const ADDRESS = { line1: '12 Mill Lane', city: 'Leeds', postalCode: 'LS1 4AB', country: 'GB' };

/** Stocks a new product in two sizes, and answers an order line for each. */
export async function stocksHoodie(shop: Shop, id = randomId('hoodie')) {
  const sizes = { medium: 6000, small: 4500 };
  const variants = Object.entries(sizes).map(([size, price]) => ({
    sku: `${id}-${size}`,
    options: { size },
    price,
    currency: 'USD',
    available: true,
  }));
  await ok(shop.service.put(path`/v1/products/${id}`, { name: 'Hoodie', variants }));
  const [medium, small] = variants.map(({ sku, price }) => ({
    sku,
    name: 'Hoodie',
    quantity: 1,
    unitPrice: price,
  }));
  return { medium, small };
}

/** Approves the open offer of any remedy by its terms, and answers it. */
export async function approvesTerms(conversation: Conversation) {
  const open = () => conversation.seen.offers.find(({ status }) => status === 'open');
  await conversation.until('an open offer', open);
  const offer = open();
  await ok(conversation.consent({ offerId: offer.id, decision: 'approve', terms: offer.terms }));
  return offer;
}

export const returnRegistered = (conversation: Conversation) =>
  conversation.until('the return', ({ offers }) => offers.some((offer) => offer.returnRegistered));

export const pendingActionOf = (shop: Shop, { seen }: Conversation) =>
  until('a shop action', async () => {
    const { items } = await shop.service.call('GET /v1/shop-actions', {
      query: { status: 'pending', limit: 200 },
    });
    return items.find(({ caseId }) => caseId === seen.id);
  });

/** Answers the case's pending action as the shop, and gives that action. */
export async function shopAnswers(
  shop: Shop,
  conversation: Conversation,
  outcome: 'done' | 'refused' = 'done',
) {
  const action = await pendingActionOf(shop, conversation);
  await shop.service.call('POST /v1/shop-actions/{id}/result', {
    path: { id: action.id },
    body: { outcome },
  });
  return action;
}
