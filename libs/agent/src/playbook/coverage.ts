// Whether what a customer says is the matter of an offer, or another.
import { countBySku, sameData, type Claim, type Offer } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import type { Issue } from './issues';
import { asReason } from './reasons';
import { understand, type Heard } from './understanding';

export function covers(offer: Offer, { reason, orderId, items }: Claim, { evidence }: Inquiry): boolean {
  if (offer.reason !== reason || offer.orderId !== orderId) return false;
  if (offer.items.length === 0) return true;
  const claimed = countBySku(items ?? evidence.orders.find(({ id }) => id === orderId)?.items ?? []);
  return sameData(Object.fromEntries(claimed), Object.fromEntries(countBySku(offer.items)));
}

/** What the customer complains of, apart from what the offer already covers. */
export function complaintsBeside(
  offer: Offer | undefined,
  inquiry: Inquiry,
  matter: readonly Heard[],
): Issue[] {
  const withOffer = { ...inquiry, turn: { ...inquiry.turn, openOffer: offer } };
  return matter
    .filter(({ asked }) => !asked)
    .flatMap((heard): Issue[] => [heard, ...heard.further])
    .filter(
      ({ intents: [intent], aboutPurchase }) =>
        asReason(intent) !== undefined ||
        (aboutPurchase && (intent === 'wrong_item' || intent === 'billing')),
    )
    .filter((issue) => {
      const understood = understand(withOffer, [{ ...issue, further: [] }]);
      const isClaim = 'claim' in understood && asReason(issue.intents[0]) !== undefined;
      return !(offer && isClaim && covers(offer, understood.claim, inquiry));
    });
}
