// Whether what a customer says is the matter of an offer, or another.
import { countBySku, sameData, type Claim, type Offer, type Order } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import type { Issue } from './issues';
import { itemsNamedIn } from './mentions';
import { asReason } from './reasons';
import { addsSomething } from './tone';
import { issuesOf, understand, type Heard } from './understanding';

export function covers(offer: Offer, { reason, orderId, items }: Claim, { evidence }: Inquiry): boolean {
  if (offer.reason !== reason || offer.orderId !== orderId) return false;
  if (offer.items.length === 0) return true;
  const claimed = countBySku(items ?? evidence.orders.find(({ id }) => id === orderId)?.items ?? []);
  return sameData(Object.fromEntries(claimed), Object.fromEntries(countBySku(offer.items)));
}

/** "It arrived broken" names no item, and so means those of the offer. */
const restates = (offer: Offer, { text, intents }: Issue, [order]: readonly Order[]): boolean =>
  order !== undefined &&
  order.id === offer.orderId &&
  intents[0] === offer.reason &&
  itemsNamedIn(text, order.items).length === 0 &&
  !addsSomething(text) &&
  !/\b(an)?others?\b/i.test(text);

/** What the customer complains of, apart from what the offer already covers. */
export function complaintsBeside(
  offer: Offer | undefined,
  inquiry: Inquiry,
  matter: readonly Heard[],
): Issue[] {
  const withOffer = { ...inquiry, turn: { ...inquiry.turn, openOffer: offer } };
  return matter
    .filter(({ asked }) => !asked)
    .flatMap(issuesOf)
    .filter(
      ({ intents: [intent], aboutPurchase }) =>
        asReason(intent) !== undefined ||
        (aboutPurchase && (intent === 'wrong_item' || intent === 'billing')),
    )
    .filter((issue) => {
      const understood = understand(withOffer, [{ ...issue, further: [] }]);
      if (offer && 'question' in understood && understood.question === 'which_items')
        return !restates(offer, issue, understood.orders);
      const isClaim = 'claim' in understood && asReason(issue.intents[0]) !== undefined;
      return !(offer && isClaim && covers(offer, understood.claim, inquiry));
    });
}
