import { minorUnitsIn, type StaffOffer } from '@redress/api';
import type { Address, NamedUnits, Order, Reason, Wish } from '@redress/contracts';

/** A staff offer as it is typed. What was typed for another reason stays here, and is not sent. */
export interface OfferDraft {
  reason: Reason;
  wants?: Wish;
  quantities: Partial<Record<string, string>>;
  /** The SKU to send in place of each of the order's. */
  variants: Partial<Record<string, string>>;
  address: Address;
  amount: string;
  waiveWindow: boolean;
}

const WITH_WINDOW: Reason[] = ['DEFECTIVE', 'CHANGED_MIND', 'MISSING_ITEM', 'WRONG_ITEM'];
/** These reasons are seldom about a whole order, so no unit is chosen at first. */
const ABOUT_A_PART: Reason[] = ['MISSING_ITEM', 'WRONG_ITEM', 'CHANGE_ORDER'];

export const blankDraft = (reason: Reason): OfferDraft => ({
  reason,
  quantities: {},
  variants: {},
  address: { line1: '', city: '', postalCode: '', country: '' },
  amount: '',
  waiveWindow: false,
});

export const hasWindow = ({ reason }: OfferDraft): boolean => WITH_WINDOW.includes(reason);
export const namesVariants = ({ reason, wants }: OfferDraft): boolean =>
  wants === 'exchange' || reason === 'CHANGE_ORDER';
export const namesItems = (draft: OfferDraft): boolean => hasWindow(draft) || namesVariants(draft);

export const typedQuantity = ({ reason, quantities }: OfferDraft, { sku, quantity }: NamedUnits): string =>
  quantities[sku] ?? String(ABOUT_A_PART.includes(reason) ? 0 : quantity);

/** One line for each SKU, as a claim counts them. */
export function linesOf({ items }: Order): NamedUnits[] {
  const bySku = new Map<string, NamedUnits>();
  for (const { sku, name, quantity } of items)
    bySku.set(sku, { sku, name, quantity: quantity + (bySku.get(sku)?.quantity ?? 0) });
  return [...bySku.values()];
}

export function offerIn(draft: OfferDraft, order?: Order): StaffOffer {
  const { reason, wants, variants, address, amount, waiveWindow } = draft;
  const claim = { reason, orderId: order?.id };
  if (reason === 'CHANGE_ADDRESS')
    return { ...claim, address: { ...address, country: address.country.toUpperCase() } };
  if (reason === 'GOODWILL') return { ...claim, amount: order && minorUnitsIn(amount, order.currency) };
  if (!order || !namesItems(draft)) return { ...claim, wants };
  const items = linesOf(order)
    .map((line) => ({ sku: line.sku, quantity: Number(typedQuantity(draft, line)) }))
    .filter(({ quantity }) => quantity > 0);
  const exchangeFor = items
    .map(({ sku, quantity }) => ({ sku: variants[sku]?.trim() ?? '', quantity }))
    .filter(({ sku }) => sku !== '');
  return {
    ...claim,
    wants,
    items,
    exchangeFor: namesVariants(draft) && exchangeFor.length > 0 ? exchangeFor : undefined,
    waiveWindow: (hasWindow(draft) && waiveWindow) || undefined,
  };
}
