import { minorUnitsIn, type StaffOffer, type TicketView } from '@redress/api';
import type { Address, NamedUnits, Order, Reason, Wish } from '@redress/contracts';

/** A staff offer as it is typed. What was typed for another reason stays here, and is not sent. */
export interface OfferDraft {
  reason: Reason;
  /** '' is the customer's own address. With no choice, it is their newest order. */
  orderId?: string;
  wants?: Wish;
  quantities: Partial<Record<string, string>>;
  /** The SKU to send in place of each of the order's. */
  variants: Partial<Record<string, string>>;
  address: Address;
  amount: string;
  waiveWindow: boolean;
}

const WITH_WINDOW: Reason[] = ['DEFECTIVE', 'CHANGED_MIND', 'MISSING_ITEM', 'WRONG_ITEM'];

/** A draft starts from what the ticket is about, and from no unit where that names none. */
export function draftFor({
  denial,
  offer,
  reading,
}: Pick<TicketView, 'denial' | 'offer' | 'reading'>): OfferDraft {
  const known = denial ?? offer ?? reading;
  const items =
    (denial ? undefined : offer?.items) ??
    (reading?.orderId === known?.orderId ? reading?.items : undefined) ??
    [];
  return {
    reason: known?.reason ?? 'DEFECTIVE',
    orderId: known?.orderId,
    quantities: Object.fromEntries(items.map(({ sku, quantity = 1 }) => [sku, String(quantity)])),
    variants: {},
    address: { line1: '', city: '', postalCode: '', country: '' },
    amount: '',
    waiveWindow: false,
  };
}

export const hasWindow = ({ reason }: OfferDraft): boolean => WITH_WINDOW.includes(reason);
export const namesVariants = ({ reason, wants }: OfferDraft): boolean =>
  wants === 'exchange' || reason === 'CHANGE_ORDER';
export const namesItems = (draft: OfferDraft): boolean => hasWindow(draft) || namesVariants(draft);

/** Only an order of a single unit leaves nothing to choose. */
export const typedQuantity = ({ quantities }: OfferDraft, { items }: Order, sku: string): string =>
  quantities[sku] ?? (items.length === 1 && items[0]?.quantity === 1 ? '1' : '0');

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
    .map((line) => ({ sku: line.sku, quantity: Number(typedQuantity(draft, order, line.sku)) }))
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

/** What must still be filled in before the offer can be priced. */
export function lackOf({
  reason,
  orderId,
  wants,
  items,
  exchangeFor,
  amount,
  address,
}: StaffOffer): string | undefined {
  if (address)
    return address.line1.trim() && address.city.trim() && address.country.length === 2
      ? undefined
      : 'Give the address.';
  if (orderId === undefined && reason !== 'DUPLICATE_CHARGE') return 'This needs an order.';
  if (items?.length === 0) return 'Choose at least one item.';
  if (wants === 'exchange' && !exchangeFor) return 'Give the SKU to send.';
  return reason === 'GOODWILL' && !amount ? 'Give the amount.' : undefined;
}
