import type { Offer } from '@redress/contracts';

const inEnglish = new Intl.ListFormat('en', { type: 'conjunction' });

export const listed = (parts: readonly string[]): string => inEnglish.format(parts);

export const itemsOf = ({ items }: Offer): string =>
  listed(items.map(({ name, quantity }) => (quantity === 1 ? name : `${quantity} × ${name}`)));

export const forOrder = ({ orderId }: { orderId?: string }): string =>
  orderId === undefined ? '' : ` for order ${orderId}`;
