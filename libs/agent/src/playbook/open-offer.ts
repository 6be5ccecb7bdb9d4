// What words beside an open offer mean for that offer.
import { countBySku, type Offer, type Order } from '@redress/contracts';
import type { CustomerMessage, AgentSession } from '../sessions/session';
import { saysNo, soundsLikeThanks } from './courtesy';
import { parseTopic } from './parsing';
import { isDealtWithBy } from './left-over';
import { explains, goodsIn, hasTag, mentionsIn, type Issue } from './reading/issues';
import { unitsIn } from './reading/units';
import { isByItem, subjectOf, asWish } from './subjects';
import { claimBehind } from './wishes';

/** A yes with a condition is no consent, and turns nothing down either. */
export const isYesIf = (text: string): boolean =>
  /^\s*(yes|ok|okay|sure)\W+(only )?(if|as long as|provided)\b/i.test(text);

/** Matches words such as "No, that is too little". The comma sets it apart from "no idea" and "no problem". */
export const opensWithNo = (text: string): boolean =>
  /^\s*(no|nope|no thanks|no thank you)\s*[,.!]/i.test(text);

/** The customer was asked whether to go on with the offer. */
export const askedToGoOn = ({ asked }: CustomerMessage): boolean =>
  asked?.choices?.some(({ decision }) => decision !== undefined) ?? false;

/** Matches words such as "it works now", "it has come" or "no keep it". A doubt or a question does not. */
function speaksAgainst(offer: Offer, issue: Issue, session: AgentSession): boolean {
  if (isYesIf(issue.text) || issue.clauses.every(({ isQuestion, inquires }) => isQuestion || inquires))
    return false;
  const order = session.evidence.orders.find(({ id }) => id === offer.orderId);
  return (
    hasTag(issue, 'fine') ||
    saysNo(issue) ||
    (hasTag(issue, 'got') && issue.subjects.length === 0) ||
    (!issue.isPlain && soundsLikeThanks(issue)) ||
    differsFrom(offer, issue, session) ||
    (order !== undefined && !unitsIn(issue, order, offer.items).isSure)
  );
}

/** A bare "ok" to a repeated offer pays, so it is not repeated after words that speak against it. */
export function mayRepeat(offer: Offer, session: AgentSession): boolean {
  const messages = parseTopic(session);
  const { issues = [], picked, complaint, deferred } = messages.at(-1) ?? {};
  if (picked) return picked.topic !== 'thanks';
  if ((complaint ?? deferred) !== undefined || session.turn.deferred > 0) return true;
  // A yes to a question is no yes to the offer.
  if (messages.length > 1 && !issues.some(({ subjects }) => subjects.length > 0)) return false;
  return !issues.some((issue) => speaksAgainst(offer, issue, session));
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
  const mentions = mentionsIn(issue.clauses);
  // "Yes, and the toaster" agrees to the offer and to something beside it.
  const isAdding =
    hasTag(issue, 'also') || hasTag(issue, 'more') || /^\W*(and|yes|yeah|yep|ok|okay)\b/i.test(issue.text);
  if (named.some((sku) => !held.has(sku))) return isAdding && issue.subjects.length === 0;
  if (named.some((sku) => !offered.has(sku))) return [...offered.keys()].some((sku) => !named.includes(sku));
  const hasMore = [...held].some(([sku, quantity]) => quantity > (offered.get(sku) ?? 0));
  return (
    isAdding &&
    hasMore &&
    (issue.subjects.length > 0 || mentions.some(({ items, counts }) => items.length + counts.length > 0))
  );
}

/** The issue asks for something other than the offer: another trouble, other goods, or another number of them. */
export function differsFrom(offer: Offer, issue: Issue, session: AgentSession): boolean {
  if (!isDealtWithBy(offer, issue, session) || (hasTag(issue, 'rest') && issue.subjects.length > 0))
    return true;
  const { wants } = claimBehind(offer);
  if (wants && hasTag(issue, 'refund')) return true;
  // To ask for an exchange again may be to ask for another variant.
  const raised = issue.subjects.find((each) => !wants || wants === 'exchange' || asWish(each) !== wants);
  const subject = subjectOf(offer);
  if (raised && subject && !explains(subject, raised)) return true;
  const order = session.evidence.orders.find(({ id }) => id === offer.orderId);
  if (!order || !isByItem(offer.reason)) return false;
  const offered = countBySku(offer.items);
  const { items = [] } = unitsIn(issue, order, offer.items);
  const same = items.filter(
    ({ sku, quantity = offered.get(sku) }) => quantity && quantity === offered.get(sku),
  );
  return items.length > 0 && same.length < Math.max(items.length, offered.size);
}
