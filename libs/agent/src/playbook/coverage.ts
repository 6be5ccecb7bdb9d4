// Whether what a customer says is the matter of an offer, or another.
import { countBySku, sameData, type Claim, type Offer } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { isDealtWithBy } from './left-over';
import { explains, hasTag, type Issue } from './reading/issues';
import { unitsIn } from './reading/units';
import { isByItem, subjectOf } from './subjects';

/** The issue asks for something other than the offer: another trouble, other goods, or another number of them. */
export function differsFrom(offer: Offer, issue: Issue, inquiry: Inquiry): boolean {
  if (!isDealtWithBy(offer, issue, inquiry) || (hasTag(issue, 'rest') && issue.subjects.length > 0))
    return true;
  const [raised, subject] = [issue.subjects[0], subjectOf(offer)];
  if (raised && subject && !explains(subject, raised)) return true;
  const order = inquiry.evidence.orders.find(({ id }) => id === offer.orderId);
  if (!order || !isByItem(offer.reason)) return false;
  const offered = countBySku(offer.items);
  const { items = [] } = unitsIn(issue, order, offer.items);
  const isFewer = items.length > 0 && items.length < offered.size;
  return (
    isFewer ||
    items.some(
      ({ sku, quantity }) => !offered.has(sku) || (quantity ?? offered.get(sku)) !== offered.get(sku),
    )
  );
}

export function covers(offer: Offer, { reason, orderId, items }: Claim, { evidence }: Inquiry): boolean {
  if (offer.reason !== reason || offer.orderId !== orderId) return false;
  if (!isByItem(reason) && !items) return true;
  const claimed = countBySku(items ?? evidence.orders.find(({ id }) => id === orderId)?.items ?? []);
  return sameData(Object.fromEntries(claimed), Object.fromEntries(countBySku(offer.items)));
}
