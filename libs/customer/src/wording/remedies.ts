// What is said of a remedy that the shop carries out.
import {
  formatAddress,
  formatMoney,
  isShopStep,
  planOf,
  type Address,
  type Denial,
  type Offer,
  type ShopStep,
} from '@redress/contracts';
import { phrase, type Phrase } from '../templates/phrase';
import { itemsOf, moneyOf } from './phrases';

/** A refund or a cancellation has no such name, since its own sentences state the amount. */
export function remedyNamed({ remedy, orderId }: Offer): Phrase | undefined {
  if (!remedy) return undefined;
  return orderId === undefined
    ? phrase('remedy_own_address')
    : phrase(`remedy_${remedy}`, { order: orderId });
}

/** Names any offer but a plain refund. */
export const remedyOrCancellationNamed = (offered: Offer): Phrase =>
  remedyNamed(offered) ?? phrase('remedy_cancellation', { order: offered.orderId ?? '' });

export const isOfRemedy = ({ wants, reason }: Denial): boolean =>
  wants !== undefined || reason === 'CHANGE_ORDER' || reason === 'CHANGE_ADDRESS';

export function offerEnded(
  how: 'expired' | 'stale' | 'replaced' | 'superseded' | 'set_aside',
  offered: Offer,
): Phrase {
  const remedy = remedyNamed(offered);
  return remedy ? phrase(`remedy_${how}`, { remedy }) : phrase(`offer_${how}`, moneyOf(offered));
}

export function tooLate(offered: Offer): Phrase {
  const remedy = remedyNamed(offered);
  return remedy ? phrase('remedy_too_late_to_withdraw', { remedy }) : phrase('too_late_to_withdraw');
}

const destinationOf = (address?: Address): string | Phrase =>
  address ? formatAddress(address) : phrase('address_erased');

function creditedFor(offered: Offer): Phrase {
  if (offered.reason === 'GOODWILL') return phrase('credit_for_goodwill');
  if (offered.reason === 'LATE_DELIVERY') return phrase('credit_for_delivery_fee');
  const items = itemsOf(offered);
  return phrase(offered.shipping > 0 ? 'credit_for_items_and_shipping' : 'credit_for_items', { items });
}

export function promiseOf(step: ShopStep, offered: Offer, address?: Address): Phrase {
  const values = { order: offered.orderId ?? '', goods: itemsOf(offered) };
  switch (step.kind) {
    case 'ship': {
      const name = offered.remedy === 'exchange' ? 'offer_exchange' : 'offer_reshipment';
      return phrase(name, { ...values, sends: itemsOf(step) });
    }
    case 'store_credit':
      return phrase('offer_store_credit', {
        ...values,
        amount: formatMoney(step),
        goods: creditedFor(offered),
      });
    case 'edit_lines':
      return step.adds.length > 0
        ? phrase('offer_swap', { ...values, sends: itemsOf({ items: step.adds }) })
        : phrase('offer_removal', values);
    case 'change_address': {
      const name = step.orderId === undefined ? 'offer_own_address' : 'offer_order_address';
      return phrase(name, { ...values, destination: destinationOf(address) });
    }
  }
}

/** What an exchange or an edit costs. A difference in the customer's favour is the plan's refund step. */
export function balanceOf({ remedy, balanceDue, amount, currency }: Offer): Phrase[] {
  if (balanceDue)
    return [phrase('offer_balance_due', { amount: formatMoney({ amount: balanceDue, currency }) })];
  return amount === 0 && (remedy === 'exchange' || remedy === 'order_edit')
    ? [phrase('offer_no_difference')]
    : [];
}

export function passedToShop(offered: Offer): Phrase[] {
  const { balanceDue, currency } = offered;
  return [
    phrase('shop_asked', { remedy: remedyOrCancellationNamed(offered) }),
    ...(balanceDue
      ? [phrase('shop_collects', { amount: formatMoney({ amount: balanceDue, currency }) })]
      : []),
  ];
}

export const confirmedByShop = (offered: Offer, address?: Address): Phrase[] =>
  planOf(offered).flatMap((step) => {
    if (step.kind === 'cancel') return phrase('order_cancelled', { order: step.orderId });
    return isShopStep(step) ? confirmationOf(step, offered.orderId ?? '', address) : [];
  });

function confirmationOf(step: ShopStep, order: string, address?: Address): Phrase {
  switch (step.kind) {
    case 'ship':
      return phrase('shop_shipped', { order, sends: itemsOf(step) });
    case 'store_credit':
      return phrase('shop_credited', { order, amount: formatMoney(step) });
    case 'edit_lines':
      return phrase('shop_edited', { order });
    case 'change_address': {
      const name = step.orderId === undefined ? 'shop_readdressed_account' : 'shop_readdressed_order';
      return phrase(name, { order, destination: destinationOf(address) });
    }
  }
}

export const differenceFollows = (offered: Offer): Phrase[] =>
  offered.amount > 0 ? [phrase('difference_follows', { amount: formatMoney(offered) })] : [];

export function notRefunded(offered: Offer): Phrase[] {
  const name = offered.remedy ? 'difference_not_refunded' : 'cancellation_not_refunded';
  return offered.amount > 0 ? [phrase(name, { amount: formatMoney(offered) })] : [];
}
