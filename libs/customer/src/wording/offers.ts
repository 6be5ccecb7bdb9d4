import { formatMoney, type Offer } from '@redress/contracts';
import { forOrder, itemsOf } from './phrases';

export const TOO_LATE_TO_WITHDRAW =
  "The refund was authorized before your withdrawal reached it, so I couldn't stop it.";

function terms(offered: Offer): string {
  const shipping = offered.shipping > 0 ? ' and shipping' : '';
  const goods = offered.returnRequired
    ? 'You would need to send it back, and the refund follows when it arrives.'
    : "You don't need to send anything back.";
  return `I can refund ${formatMoney(offered)} to your original payment method for ${itemsOf(offered)}${shipping} (order ${offered.orderId ?? ''}). ${goods}`;
}

export const offer = (offered: Offer): string => `I'm sorry about that. ${terms(offered)} Shall I go ahead?`;

export const offerAgain = (offered: Offer): string =>
  `To be sure that I have this right: ${terms(offered)} Please answer "yes" to go ahead, or "no" and I'll pass you to a person.`;

export const returnRequested = (offered: Offer): string =>
  `Your return${forOrder(offered)} is registered. Please send back ${itemsOf(offered)}. The refund of ${formatMoney(offered)} follows when it arrives.`;

export const expired = (offered: Offer): string =>
  `The offer of ${formatMoney(offered)}${forOrder(offered)} has expired, and no refund was made for it. If you still want one, tell me what went wrong and I'll check again.`;

export const stale = (offered: Offer): string =>
  `Our records or our policy changed after I offered ${formatMoney(offered)}${forOrder(offered)}, so that offer no longer stands and no refund was made for it.`;

export const replaced = (offered: Offer): string =>
  `The offer of ${formatMoney(offered)}${forOrder(offered)} had been replaced when your approval arrived, so no refund was made for it.`;
