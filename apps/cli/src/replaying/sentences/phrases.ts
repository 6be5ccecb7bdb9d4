import { formatMoney, type Claim, type Refund } from '@redress/contracts';

/** `outside_window` reads "outside window". */
export const plain = (code: string): string => code.replaceAll('_', ' ');

/** `manager:kim` reads "Manager kim", and `redress:policy` reads "Policy". */
export function nameOf(actor: string): string {
  const name = actor.replace(/^redress:/, '').replace(':', ' ');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const onOrder = ({ orderId }: { orderId?: string }): string =>
  orderId === undefined ? '' : ` on order ${orderId}`;

export function claimText(claim: Claim): string {
  const items = claim.items?.map(({ sku, quantity }) => `${quantity} × ${sku}`).join(', ');
  return `${claim.reason}${onOrder(claim)}${items === undefined ? '' : ` (${items})`}`;
}

export const refundText = (refund: Refund): string => `refund ${refund.id} of ${formatMoney(refund)}`;
