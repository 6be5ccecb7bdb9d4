// What words beside an open offer mean for that offer.
import { countBySku, sameUnits, type Offer } from '@redress/contracts';
import type { CustomerMessage, AgentSession } from '../sessions/session';
import { soundsLikeThanks } from './courtesy';
import { isDealtWithBy } from './left-over';
import { parseTopic, type ParsedMessage } from './parsing';
import { explains, type Issue } from './reading/issues';
import type { Tag } from './reading/phrases';
import { speaksOfGoods, unitsIn } from './reading/units';
import { isByItem, subjectOf, asWish } from './subjects';
import { claimBehind } from './wishes';

const TAKING_BACK: readonly Tag[] = ['fine', 'denial', 'except', 'rest'];

/** A yes with a condition is no consent, and turns nothing down either. */
export const isYesIf = (text = ''): boolean =>
  /^\s*(yes|ok|okay|sure)\W+(only )?(if|as long as|provided)\b/i.test(text);

/** The customer was asked whether to go on with the offer. */
export const askedToGoOn = ({ asked }: CustomerMessage): boolean =>
  asked?.choices?.some(({ decision }) => decision !== undefined) ?? false;

/** A bare "ok" to a repeated offer pays, so it is not repeated after words that speak against it. */
export function mayRepeat(offer: Offer, session: AgentSession): boolean {
  const messages = parseTopic(session);
  const { issues = [], text, picked, complaint, deferred } = messages.at(-1) ?? {};
  if (picked) return picked.topic !== 'thanks';
  if ((complaint ?? deferred) !== undefined || session.turn.deferred > 0 || isYesIf(text)) return true;
  // A yes to a question is no yes to the offer.
  if (messages.length > 1 && !issues.some(({ subjects }) => subjects.length > 0)) return false;
  return !issues.some((issue) => speaksAgainst(offer, issue, session));
}

/** Matches words such as "it works now", "it has come" or "no keep it". "Not sure" or a question does not. */
const speaksAgainst = (offer: Offer, issue: Issue, session: AgentSession): boolean =>
  !issue.clauses.every(({ isQuestion, inquires }) => isQuestion || inquires) &&
  (issue.tags.some((tag) => TAKING_BACK.includes(tag) || (tag === 'got' && issue.subjects.length === 0)) ||
    issue.mentions.some(({ counts }) => counts.length > 0) ||
    (!issue.isPlain && soundsLikeThanks(issue)) ||
    differsFrom(offer, issue, session));

/** The issue asks for something other than the offer: another trouble, other goods, or another number of them. */
export function differsFrom(offer: Offer, issue: Issue, session: AgentSession): boolean {
  const { wants } = claimBehind(offer);
  // To ask for an exchange again may be to ask for another variant.
  const raised = issue.subjects.find((each) => !wants || wants === 'exchange' || asWish(each) !== wants);
  const subject = subjectOf(offer);
  return (
    !isDealtWithBy(offer, issue) ||
    (wants !== undefined && issue.tags.includes('refund')) ||
    (raised !== undefined && subject !== undefined && !explains(subject, raised)) ||
    reopensItems(offer, issue, session)
  );
}

/** "And the toaster" or "it was two" may mean goods beside the offer's or in their place, so they are asked for anew. */
export function reopensItems(offer: Offer, issue: Issue, { evidence }: AgentSession): boolean {
  const subject = subjectOf(offer);
  const order = evidence.orders.find(({ id }) => id === offer.orderId);
  if (!order || !subject || !(isByItem(subject) || subject === 'CANCEL')) return false;
  if (!issue.subjects.every((raised) => explains(subject, raised))) return false;
  if (issue.orders.length > 0 && !issue.orders.includes(order)) return issue.subjects.length === 0;
  const offered = countBySku(offer.items);
  const adds = issue.tags.some((tag) => tag === 'also' || tag === 'more' || tag === 'rest');
  if (adds && !sameUnits(offer.items, order.items)) return issue.subjects.length > 0 || speaksOfGoods(issue);
  const units = unitsIn(issue, order, offer.items);
  const same = units.filter(
    ({ sku, quantity = offered.get(sku) }) => quantity && quantity === offered.get(sku),
  );
  return units.length > 0 && same.length < Math.max(units.length, offered.size);
}

/** Nothing was said or picked of another trouble, order or item, so a wish is for the offer's units. */
export function isOnlyOfWish(offer: Offer, messages: readonly ParsedMessage[]): boolean {
  const isOfOffer = (issue: Issue): boolean =>
    isDealtWithBy(offer, issue) && issue.subjects.every((each) => asWish(each) ?? each === subjectOf(offer));
  return messages.every(
    ({ issues, picked }) => issues.every(isOfOffer) && (!picked || (picked.wants && !picked.reason)),
  );
}
