import { formatMoney, type Refund, type StaffClaim, type Units } from '@redress/contracts';

/** `outside_window` reads "outside window". */
export const plain = (code: string): string => code.replaceAll('_', ' ');

/** `manager:kim` reads "Manager kim", and `redress:policy` reads "Policy". */
export function nameOf(actor: string): string {
  const name = actor.replace(/^redress:/, '').replace(':', ' ');
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export const onOrder = ({ orderId }: { orderId?: string }): string =>
  orderId === undefined ? '' : ` on order ${orderId}`;

export const unitsText = (units: readonly Units[]): string =>
  units.map(({ sku, quantity }) => `${quantity} × ${sku}`).join(', ');

/** " (1 × LAMP)", or nothing where the units are not named. */
export const whichUnits = (units?: readonly Units[]): string => (units ? ` (${unitsText(units)})` : '');

export function claimText(claim: StaffClaim): string {
  const { reason, items, wants, exchangeFor, waiveWindow } = claim;
  return [
    `${reason}${onOrder(claim)}${whichUnits(items)}`,
    exchangeFor ? `wanting ${unitsText(exchangeFor)} instead` : wants && `with a wish for ${plain(wants)}`,
    waiveWindow && 'whatever the window',
  ]
    .filter(Boolean)
    .join(', ');
}

export const refundText = (refund: Refund): string => `refund ${refund.id} of ${formatMoney(refund)}`;
