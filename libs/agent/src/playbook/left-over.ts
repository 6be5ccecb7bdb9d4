// The issues that an answer does not deal with. They are set aside, whichever planner answers.
import { countBySku, sameData, type Claim, type Meaning, type Offer } from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { hasTwins } from './findings';
import { agreesWithGuess } from './guessing/guesses';
import { isAlike, type Heard } from './hearing';
import { explains, goodsIn, hasTag, issuesIn, ordersIn, type Issue } from './reading/issues';
import { unitsIn } from './reading/units';
import { isByItem, subjectOf } from './subjects';

/** What already had to wait is never set aside again, and a later message refines a lone issue unless it adds to it. */
export function leftOver(inquiry: Inquiry, matter: readonly Heard[], answered: Meaning): Issue[] {
  const { backlog, evidence } = inquiry;
  const corrected = matter.findLastIndex(({ issues }) => issues.some((issue) => hasTag(issue, 'correction')));
  const adds = matter.slice(1).some(({ issues }) => issues.some((issue) => hasTag(issue, 'also')));
  const isOnRecord = ({ subjects }: Issue): boolean =>
    subjects[0] === 'DUPLICATE_CHARGE' && hasTwins(evidence.charges);
  const left = matter
    .slice(Math.max(0, corrected))
    .flatMap(({ issues, deferred }) =>
      deferred ? [] : issues.filter((issue) => adds || issues.length > 1 || isOnRecord(issue)),
    )
    .filter(
      (issue) => (agreesWithGuess(issue) || isOnRecord(issue)) && !isDealtWithBy(answered, issue, inquiry),
    );
  const waiting = backlog.map((text) => issuesIn(text, evidence)[0]);
  return left.filter((issue, at) => ![...waiting, ...left.slice(0, at)].some((each) => isAlike(each, issue)));
}

/** A model may read another reason into the same words, so goods that are named decide before the subject does. */
export function isDealtWithBy(answer: Meaning, issue: Issue, { evidence }: Inquiry): boolean {
  const [subject, raised] = [subjectOf(answer), issue.subjects[0]];
  if (subject === 'DUPLICATE_CHARGE' || raised === 'DUPLICATE_CHARGE')
    return subject !== undefined && raised !== undefined && explains(subject, raised);
  const named = ordersIn(issue, evidence.orders);
  if (answer.orderId !== undefined && named.length > 0 && !named.some(({ id }) => id === answer.orderId))
    return false;
  const goods = goodsIn(issue.clauses);
  if (
    answer.items?.length &&
    goods.length > 0 &&
    !goods.some((item) => answer.items?.some(({ sku }) => sku === item.sku))
  )
    return false;
  return !subject || !raised || explains(subject, raised) || explains(raised, subject);
}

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
