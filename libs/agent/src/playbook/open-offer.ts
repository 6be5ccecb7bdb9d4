// What words beside an open offer mean for that offer.
import { countBySku, type Offer, type Order } from '@redress/contracts';
import type { Exchange, Inquiry } from '../inquiries/inquiry';
import { soundsLikeThanks } from './courtesy';
import { hear } from './hearing';
import { differsFrom } from './left-over';
import { explains, goodsIn, hasTag, type Issue } from './reading/issues';
import { unitsIn } from './reading/units';
import { isByItem, subjectOf } from './subjects';
import { isYesIf } from './tone';

const DENYING = /^\W*(?:no|nope|nah)\b/i;
const ADDING = /^\W*(?:and|plus)\b|\b(?:more|another)\b/i;
/** A yes that goes on to name goods agrees to the offer and to something beside it. */
const AGREEING = /^\W*(?:yes|yeah|yep|ok|okay)\b/i;

/** The customer was asked whether to go on with the offer. */
export const askedToGoOn = ({ asked }: Exchange): boolean =>
  asked?.choices?.some(({ decision }) => decision !== undefined) ?? false;

/** Such as "it works now", "it has come" or "no keep it". A doubt or a question does not. */
function speaksAgainst(offer: Offer, issue: Issue, inquiry: Inquiry): boolean {
  if (isYesIf(issue.text) || issue.clauses.every(({ isQuestion, inquires }) => isQuestion || inquires))
    return false;
  const order = inquiry.evidence.orders.find(({ id }) => id === offer.orderId);
  return (
    hasTag(issue, 'fine') ||
    DENYING.test(issue.text) ||
    (hasTag(issue, 'got') && issue.subjects.length === 0) ||
    (!issue.isPlain && soundsLikeThanks(issue)) ||
    differsFrom(offer, issue, inquiry) ||
    (order !== undefined && !unitsIn(issue, order, offer.items).isSure)
  );
}

/** A bare "ok" to a repeated offer pays, so it is not repeated after words that speak against it. */
export function mayRepeat(offer: Offer, inquiry: Inquiry): boolean {
  const matter = hear(inquiry);
  const { issues = [], picked, complaint, deferred } = matter.at(-1) ?? {};
  if (picked) return picked.topic !== 'thanks';
  if ((complaint ?? deferred) !== undefined || inquiry.turn.deferred > 0) return true;
  // A yes to a question is no yes to the offer.
  if (matter.length > 1 && !issues.some(({ subjects }) => subjects.length > 0)) return false;
  return !issues.some((issue) => speaksAgainst(offer, issue, inquiry));
}

/** "And the toaster" or "one more broke" may mean these goods as well as the offer's, or in their place. */
export function mayAddTo(offer: Offer, issue: Issue, orders: readonly Order[]): boolean {
  const subject = subjectOf(offer);
  if (!subject || !(isByItem(subject) || subject === 'CANCEL')) return false;
  if (!issue.subjects.every((raised) => raised === subject || (issue.isPlain && explains(subject, raised))))
    return false;
  if (hasTag(issue, 'correction') || hasTag(issue, 'hedge') || hasTag(issue, 'fine')) return false;
  const held = countBySku(orders.find(({ id }) => id === offer.orderId)?.items ?? []);
  const offered = countBySku(offer.items);
  const named = goodsIn(issue.clauses).map(({ sku }) => sku);
  const isCounted = issue.clauses.some(({ mentions }) => mentions.some(({ counts }) => counts.length > 0));
  const isAdding =
    hasTag(issue, 'also') ||
    ADDING.test(issue.text) ||
    (AGREEING.test(issue.text) && (isCounted || named.length > 0));
  if (named.some((sku) => !held.has(sku))) return isAdding && issue.subjects.length === 0;
  if (named.some((sku) => !offered.has(sku))) return [...offered.keys()].some((sku) => !named.includes(sku));
  const hasMore = [...held].some(([sku, quantity]) => quantity > (offered.get(sku) ?? 0));
  const isOfGoods = issue.subjects.length > 0 || issue.clauses.some(({ mentions }) => mentions.length > 0);
  return isAdding && hasMore && isOfGoods;
}
