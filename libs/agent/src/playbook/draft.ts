// The parts of a complaint that are settled: stated in words that were wholly accounted for, picked, or sent as data.
import {
  isAnsweredTopic,
  type ChosenItem,
  type Meaning,
  type Order,
  type Units,
  type Wish,
} from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { hasTwins, ordersOpenTo } from './findings';
import { isOfKnownSubject } from './guessing/guesses';
import { parseTopic, type ParsedMessage } from './parsing';
import { has } from './reading/clauses';
import { QUALIFIERS, mayOverlap, type Passage } from './reading/passages';
import type { Subject } from './reading/phrases';
import { itemsAfter, speaksOfGoods } from './reading/units';
import { asWish, isByItem, isWishOnOffer, needsStaff, reasonOf, subjectOf } from './subjects';
import { wishStatedIn, wishesIn } from './wishes';

interface Draft {
  subject?: Subject;
  /** The orders that the customer has named, if any. */
  named: Order[];
  /** An empty list means some goods, which must be asked for. With no list, the whole order may be meant. */
  items?: ChosenItem[];
  /** `unsure` where another remedy was mentioned, or the refund denied, and none has been chosen. */
  wants?: Wish | 'unsure';
  exchangeFor?: Units[];
  /** The customer's last words were not accounted for, so nothing may be claimed until they have been asked. */
  isInDoubt?: boolean;
}

/** A session with what has been heard and settled in it. */
export interface Setting {
  session: AgentSession;
  /** The newest comes first. */
  messages: readonly [ParsedMessage, ...ParsedMessage[]];
  draft: Draft;
}

/** An open offer counts as the first pick, so "a replacement, please" is said of its trouble, order and units. */
export function settingOf(session: AgentSession): Setting {
  const messages = parseTopic(session);
  const draft = messages.reduceRight(
    (before, message) =>
      withGiven(withWords(before, message, session), message.picked ?? message.complaint, session),
    withGiven({ named: [] }, session.turn.openOffer, session),
  );
  return { session, messages, draft };
}

/** Nothing that was said of one order holds for another, and another trouble reopens which goods are meant. */
function turnedTo(draft: Draft, orders: Order[], raised?: Subject): Draft {
  const still = orders.filter((order) => draft.named.includes(order));
  const named = [still, orders].find(({ length }) => length > 0) ?? draft.named;
  const [subject, items] = [raised ?? draft.subject, draft.items && []];
  if (!mayOverlap(named, draft.named))
    return { subject: raised, named, items, wants: draft.wants && 'unsure' };
  return { ...draft, subject, named, ...((draft.subject ?? subject) !== subject && { items }) };
}

function withGiven(draft: Draft, given: Meaning | undefined, { evidence }: AgentSession): Draft {
  if (!given) return draft;
  const { orderId, items, wants, exchangeFor, reason, topic } = given;
  const holdsItems = (order: Order): boolean | undefined =>
    items?.every(({ sku }) => order.items.some((item) => item.sku === sku));
  const named = evidence.orders.filter(orderId === undefined ? holdsItems : ({ id }) => id === orderId);
  const turned = turnedTo(draft, named, subjectOf(given));
  return {
    ...turned,
    items: items ?? turned.items,
    wants: wants ?? (exchangeFor ? 'exchange' : turned.wants),
    exchangeFor: exchangeFor ?? turned.exchangeFor,
    isInDoubt: draft.isInDoubt && !(draft.subject ?? reason ?? topic),
  };
}

function withWords(draft: Draft, message: ParsedMessage, session: AgentSession): Draft {
  const { said, answers } = message;
  if (said.text === '') return draft;
  const subject = said.subjects.find((each) => !isWishOnOffer(each, session));
  const isAnswer = answers !== undefined || session.turn.openOffer !== undefined;
  // "Not working" may be said of the chat, and "my battery is dead" of a car.
  const lacksGoods = (isByItem(subject) || subject === 'CANCEL') && said.mentions.length === 0 && !isAnswer;
  const isRead = !lacksGoods && isAccounted(message, session);
  const turned = turnedTo(draft, said.orders, isRead ? subject : undefined);
  const wishes = wishesIn(said);
  const mayRefuseRefund = said.clauses.some((clause) => has(clause, 'refund') && has(clause, 'denial'));
  const wants = mayRefuseRefund || wishes.some((wish) => wish !== turned.wants) ? 'unsure' : turned.wants;
  if (!isRead) {
    // Words that were not accounted for settle only an order's number, and reopen whatever else they speak of.
    const isNumbered =
      said.isOneThing && !has(said, ...QUALIFIERS) && said.clauses.some(({ orders }) => orders[0]);
    const kept = said.orders.every((order) => draft.named.includes(order)) ? turned.named : [];
    const named = isNumbered ? turned.named : kept;
    return { ...turned, named, wants, items: speaksOfGoods(said) ? [] : turned.items, isInDoubt: true };
  }
  // The only plain change to an order is to take goods off it.
  const isForMoney = wishes.length === 0 && (has(said, 'refund') || subject === 'change_order');
  return {
    ...turned,
    items: speaksOfGoods(said) ? itemsIn(said, turned, session) : turned.items,
    wants: isForMoney ? 'refund' : (wishStatedIn(said, isAnswer && !subject) ?? wants),
    // A wish answers no question on what is wrong, so the doubt about that stays.
    isInDoubt: draft.isInDoubt && wishes.length > 0 && !turned.subject,
  };
}

/** Goods are read against one order. Until that is settled, they are left to a question. */
function itemsIn(said: Passage, draft: Draft, session: AgentSession): ChosenItem[] {
  const [order, ...others] = candidatesFor(draft, session);
  return order && others.length === 0 ? itemsAfter(draft.items, said, order) : [];
}

/** Unknown words cannot turn a question for the records, a request for staff or an order's name into the wrong offer. */
function isAccounted({ said, answers, isExcerpt }: ParsedMessage, session: AgentSession): boolean {
  const [subject] = said.subjects;
  const { evidence, turn } = session;
  if (isExcerpt) return false;
  if (needsStaff(subject, session)) {
    // A bill may hold a double charge, and beside a wish for a refund only the customer can say which they want.
    if ((subject === 'billing' && hasTwins(evidence.charges)) || (has(said, 'refund') && !turn.openOffer))
      return false;
    return isOfKnownSubject(said) || Boolean(asWish(subject) && (turn.openOffer ?? turn.withManager));
  }
  if (isAnsweredTopic(subject)) return isOfKnownSubject(said);
  return said.isPlain || (answers === 'order' && said.isClear && !subject && said.orders.length > 0);
}

/** The orders still in question: those named, narrowed to those that the records allow where that leaves any. */
export function candidatesFor(
  { subject, named }: Pick<Draft, 'subject' | 'named'>,
  session: AgentSession,
): Order[] {
  const orders = named.length > 0 ? named : session.evidence.orders;
  const reason = reasonOf(subject, session);
  const open = reason ? ordersOpenTo(reason, orders, session.turn.startedAt) : [];
  return open.length > 0 ? open : orders;
}
