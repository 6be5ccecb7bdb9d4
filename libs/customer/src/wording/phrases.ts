import { formatMoney, type ItemName, type Offer } from '@redress/contracts';
import { phrase, type Phrase } from '../templates/phrase';

const inEnglish = new Intl.ListFormat('en', { type: 'conjunction' });
const inUtc = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });
const dayInUtc = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeZone: 'UTC' });

export const listed = (parts: readonly string[]): string => inEnglish.format(parts);

export const when = (time: string): string => `${inUtc.format(new Date(time))} UTC`;

export const onDay = (time: string): string => dayInUtc.format(new Date(time));

export const counted = ({ name, quantity = 1 }: ItemName): string =>
  quantity === 1 ? name : `${quantity} × ${name}`;

export const itemsOf = ({ items }: { items: readonly ItemName[] }): string => listed(items.map(counted));

export const purchaseOf = ({ orderId }: { orderId?: string }): Phrase =>
  orderId === undefined
    ? phrase('purchase_without_order')
    : phrase('purchase_with_order', { order: orderId });

/** What every sentence about an offer or a refund states. */
export const moneyOf = (
  about: Pick<Offer, 'amount' | 'currency' | 'orderId'>,
): { amount: string; purchase: Phrase } => ({ amount: formatMoney(about), purchase: purchaseOf(about) });
