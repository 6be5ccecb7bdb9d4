// These words name no address: a sentence is shown where personal data is not.
import {
  formatMoney,
  type Offer,
  type ShopAction,
  type ShopActionKind,
  type Units,
} from '@redress/contracts';
import { onOrder, unitsText } from './phrases';

export const REMEDY_NAMES: Record<NonNullable<Offer['remedy']>, string> = {
  exchange: 'an exchange',
  reshipment: 'a reshipment',
  store_credit: 'store credit',
  order_edit: 'an edit',
  address_change: 'a change of address',
};

export const ACTION_NAMES: Record<ShopActionKind, string> = {
  ship: 'the shipment',
  store_credit: 'the store credit',
  edit_lines: 'the edit',
  change_address: 'the change of address',
  cancel: 'the cancellation',
};

/** A refund or a cancellation reads as its amount. */
export function offerText(offer: Offer): string {
  const { remedy, items, sends = [], amount, credit = 0, balanceDue = 0, currency } = offer;
  if (remedy === undefined) return formatMoney(offer);
  const name = REMEDY_NAMES[remedy];
  const due = balanceDue > 0 ? ` (${formatMoney({ amount: balanceDue, currency })} due)` : '';
  const difference = amount > 0 ? ` (${formatMoney(offer)} back)` : due;
  switch (remedy) {
    case 'exchange':
      return `${name} of ${unitsText(items)} for ${unitsText(sends)}${difference}`;
    case 'reshipment':
      return `${name} of ${unitsText(sends)}`;
    case 'store_credit':
      return `${formatMoney({ amount: credit, currency })} of ${name}`;
    case 'order_edit':
      return `${name} that takes off ${unitsText(items)}${adding(sends)}${difference}`;
    case 'address_change':
      return name;
  }
}

/** What the shop is asked to do, after "to". */
export function actionText(action: ShopAction): string {
  const { kind, orderId, items = [], removes = [], credit = 0, balanceDue = 0, currency } = action;
  const due =
    balanceDue > 0 ? `, once it has collected ${formatMoney({ amount: balanceDue, currency })}` : '';
  switch (kind) {
    case 'ship':
      return `ship ${unitsText(items)}${onOrder(action)}${due}`;
    case 'store_credit':
      return `give ${formatMoney({ amount: credit, currency })} of store credit`;
    case 'edit_lines':
      return `take off ${unitsText(removes)}${adding(items, 'add')}${onOrder(action)}${due}`;
    case 'cancel':
      return `cancel order ${orderId ?? ''}`;
    case 'change_address':
      return orderId === undefined ? "change the customer's address" : `change the address${onOrder(action)}`;
  }
}

const adding = (units: readonly Units[], verb = 'adds'): string =>
  units.length > 0 ? ` and ${verb} ${unitsText(units)}` : '';
