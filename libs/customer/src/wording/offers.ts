import { formatMoney, type Offer } from '@redress/contracts';
import { forOrder, itemsOf } from './phrases';

export const TOO_LATE_TO_WITHDRAW =
  "The refund was authorized before your withdrawal reached it, so I couldn't stop it.";

const inUtc = new Intl.DateTimeFormat('en-GB', { dateStyle: 'long', timeStyle: 'short', timeZone: 'UTC' });
const when = (time: string): string => `${inUtc.format(new Date(time))} UTC`;

/** What the records show, before the offer that follows from it. */
function finding({ reason, late }: Offer): string {
  if (reason === 'NOT_RECEIVED') return "I'm sorry: the carrier reports your parcel as lost. ";
  if (reason === 'REPLACEMENT_LOST') return "I'm sorry: the carrier reports your replacement as lost. ";
  if (reason === 'DEFECTIVE') return "I'm sorry about that. ";
  if (!late) return '';
  const arrival =
    late.deliveredAt === undefined ? 'has still not arrived' : `arrived on ${when(late.deliveredAt)}`;
  return `I'm sorry: your delivery was promised by ${when(late.promisedBy)} and ${arrival}. The cause of the delay is unknown. `;
}

function terms(offered: Offer): string {
  const { reason, orderId = '', deducted, currency } = offered;
  const refund = `refund ${formatMoney(offered)} to your original payment method`;
  const less =
    deducted === undefined
      ? ''
      : ` That allows for ${formatMoney({ amount: deducted, currency })} that was already refunded.`;
  if (reason === 'LATE_DELIVERY') return `I can ${refund} for the delivery fee (order ${orderId}).${less}`;
  if (reason === 'CANCEL') return `I can cancel order ${orderId} (${itemsOf(offered)}) and ${refund}.${less}`;
  const what = `I can ${refund} for ${itemsOf(offered)}${offered.shipping > 0 ? ' and shipping' : ''} (order ${orderId}).${less}`;
  if (offered.returnRequired)
    return `${what} You would need to send it back, and the refund follows when it arrives.`;
  return reason === 'DEFECTIVE' ? `${what} You don't need to send anything back.` : what;
}

export const offer = (offered: Offer): string => `${finding(offered)}${terms(offered)} Shall I go ahead?`;

export const GRANTED = 'A manager has approved it.';

export const offerAgain = (offered: Offer): string =>
  `To be sure that I have this right: ${terms(offered)} Please answer "yes" to go ahead, or "no" and I'll pass you to a person.`;

export const duplicateFound = (offered: Offer): string =>
  `You were charged more than once for the same thing. Our duplicate charge rule says that when identical charges are made within ${offered.duplication?.withinHours ?? 0} hours, the first stands and any later one is refunded, so I'm asking for ${formatMoney(offered)} to go back to you. You don't need to do anything.`;

export const returnRequested = (offered: Offer): string =>
  `Your return${forOrder(offered)} is registered. Please send back ${itemsOf(offered)}. The refund of ${formatMoney(offered)} follows when it arrives.`;

export const cancelled = (orderId: string): string => `Order ${orderId} is cancelled.`;

export const expired = (offered: Offer): string =>
  `The offer of ${formatMoney(offered)}${forOrder(offered)} has expired, and no refund was made for it. If you still want one, tell me what went wrong and I'll check again.`;

export const stale = (offered: Offer): string =>
  `Something changed before the refund of ${formatMoney(offered)}${forOrder(offered)} could go ahead, so it was not made, and it has to be checked again.`;

export const replaced = (offered: Offer): string =>
  `The offer of ${formatMoney(offered)}${forOrder(offered)} had been replaced when your approval arrived, so no refund was made for it.`;
