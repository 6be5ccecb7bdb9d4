// What words beside an open offer mean for that offer.
import type { Offer } from '@redress/contracts';
import type { CustomerMessage, AgentSession } from '../sessions/session';
import { soundsLikeThanks } from './courtesy';
import { isOfSameGoods } from './coverage';
import { parseTopic } from './parsing';
import { has, isQuestion } from './reading/clauses';
import type { Passage } from './reading/passages';
import type { Subject } from './reading/phrases';
import { explains } from './reading/relations';
import { changes, speaksOfGoods } from './reading/units';
import { isByItem, subjectOf, asWish } from './subjects';
import { claimBehind } from './wishes';

/** A yes with a condition is no consent, and turns nothing down either. */
export const isYesIf = (text = ''): boolean =>
  /^\s*(yes|ok|okay|sure)\W+(only )?(if|as long as|provided)\b/i.test(text);

/** The customer was asked whether to go on with the offer. */
export const askedToGoOn = ({ asked }: CustomerMessage): boolean =>
  asked?.choices?.some(({ decision }) => decision !== undefined) ?? false;

/** A bare "ok" to a repeated offer pays, so it is not repeated after words that speak against it. */
export function mayRepeat(offer: Offer, session: AgentSession): boolean {
  const [{ said, text, picked, complaint, deferred }, ...before] = parseTopic(session);
  if (picked) return picked.topic !== 'thanks';
  if ((complaint ?? deferred) !== undefined || session.turn.deferred > 0 || isYesIf(text)) return true;
  // A yes to a question is no yes to the offer.
  if (before.length > 0 && said.subjects.length === 0) return false;
  return said.clauses.every(isQuestion) || !speaksAgainst(offer, said, session);
}

/** Matches words such as "it works now", "it has come", "I changed my mind" or "no keep it", and not "not sure". */
const speaksAgainst = (offer: Offer, said: Passage, session: AgentSession): boolean =>
  has(said, 'fine', 'denial', 'except', 'rest') ||
  (has(said, 'CHANGED_MIND') && said.mentions.length === 0) ||
  (has(said, 'got') && said.subjects.length === 0) ||
  said.mentions.some(({ counts }) => counts.length > 0) ||
  (!said.isPlain && soundsLikeThanks(said)) ||
  differsFrom(offer, said, session);

/** The words ask for something other than the offer: another trouble, remedy or order, or other units. */
export function differsFrom(offer: Offer, said: Passage, { evidence }: AgentSession): boolean {
  const [subject, { wants }] = [subjectOf(offer), claimBehind(offer)];
  // To ask for an exchange again may be to ask for another variant.
  const isOffered = (raised: Subject): boolean =>
    !subject ||
    explains(subject, raised) ||
    (wants !== undefined && wants !== 'exchange' && asWish(raised) === wants);
  if (!isOfSameGoods(offer, said) || !said.subjects.every(isOffered)) return true;
  const order = evidence.orders.find(({ id }) => id === offer.orderId);
  const isOfUnits = (isByItem(subject) || subject === 'CANCEL') && speaksOfGoods(said);
  return Boolean((wants && has(said, 'refund')) || (order && isOfUnits && changes(said, offer.items, order)));
}
