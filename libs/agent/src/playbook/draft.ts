// The parts of a complaint that are settled: stated in words that were wholly accounted for, picked, or sent as data.
import {
  countBySku,
  isAnsweredTopic,
  unitsOf,
  type ChosenItem,
  type Meaning,
  type Offer,
  type Order,
  type Units,
  type Wish,
} from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { ordersOpenTo } from './findings';
import { agreesWithGuess } from './guessing/guesses';
import { parseTopic, type ParsedMessage } from './parsing';
import { askedToGoOn, mayAddTo } from './open-offer';
import { areRivals, explains, goodsIn, hasTag, isVague, ordersIn, type Issue } from './reading/issues';
import type { Subject } from './reading/phrases';
import { unitsIn } from './reading/units';
import { asWish, isByItem, isWishOnOffer, reasonOf, subjectOf } from './subjects';
import { wishStatedIn, wishesIn } from './wishes';

interface Draft {
  subject?: Subject;
  /** The orders that the customer has named, if any. */
  named: Order[];
  /** What was said or picked of the goods, oldest first. It is read once the order is known. */
  ofGoods: (Issue | ChosenItem[])[];
  /** `unsure` where another remedy was mentioned and none has been chosen. */
  wants?: Wish | 'unsure';
  exchangeFor?: Units[];
  /** The customer's last words were not accounted for, so nothing may be claimed until they have been asked. */
  isInDoubt: boolean;
  /** The words were about some of the goods and left open which, so the whole order is not assumed. */
  isOfPart?: boolean;
}

/** A session with what has been heard and settled in it. */
export interface Setting {
  session: AgentSession;
  messages: readonly ParsedMessage[];
  draft: Draft;
}

export function settingOf(session: AgentSession): Setting {
  const messages = parseTopic(session);
  return { session, messages, draft: draftOf(session, messages) };
}

function draftOf(session: AgentSession, messages: readonly ParsedMessage[]): Draft {
  const { evidence, turn } = session;
  const { orders } = evidence;
  const blank: Draft = { named: [], ofGoods: [], isInDoubt: false };
  // Beside an open offer, "it was two mugs" corrects that offer.
  const start = turn.openOffer ? withGiven(blank, { ...turn.openOffer, items: undefined }, orders) : blank;
  const settled = messages.reduce((draft, { issues, picked, complaint, isExcerpt }, at) => {
    if (isExcerpt) return { ...draft, isInDoubt: true };
    const offer = messages.slice(0, at).every(askedToGoOn) && turn.openOffer;
    if (offer && issues.some((issue) => mayAddTo(offer, issue, orders))) {
      const named = issues.flatMap((issue) => ordersIn(issue, orders));
      return { ...start, isOfPart: true, isInDoubt: named.some(({ id }) => id !== offer.orderId) };
    }
    const read = issues.length > 0 ? withWords(draft, issues, session, messages[at - 1]) : draft;
    const given = picked ?? complaint;
    return given ? withGiven(read, given, orders) : read;
  }, start);
  const { openOffer } = turn;
  return openOffer?.items.length && settled.wants && isOnlyOfWish(openOffer, messages)
    ? { ...settled, ofGoods: [unitsOf(openOffer.items), ...settled.ofGoods] }
    : settled;
}

/** Nothing was said or picked of another trouble, order or item, so a wish is for the offer's units. */
export function isOnlyOfWish(offer: Offer, messages: readonly ParsedMessage[]): boolean {
  const isOfOffer = ({ subjects, clauses }: Issue): boolean =>
    subjects.every((subject) => asWish(subject) ?? subject === subjectOf(offer)) &&
    clauses.every(({ orders }) => orders.every(({ id }) => id === offer.orderId)) &&
    goodsIn(clauses).every(({ sku }) => offer.items.some((item) => item.sku === sku));
  return messages.every(
    ({ issues, picked }) => issues.every(isOfOffer) && (!picked || (picked.wants && !picked.reason)),
  );
}

function withGiven(draft: Draft, given: Meaning, orders: readonly Order[]): Draft {
  const { orderId, items, wants, exchangeFor, reason, topic } = given;
  const bySku = orders.filter((order) =>
    items?.every(({ sku }) => order.items.some((item) => item.sku === sku)),
  );
  const named = orderId === undefined ? bySku : orders.filter(({ id }) => id === orderId);
  return {
    ...draft,
    subject: subjectOf(given) ?? draft.subject,
    named: named.length > 0 ? named : draft.named,
    ofGoods: items ? [items] : draft.ofGoods,
    wants: wants ?? (exchangeFor ? 'exchange' : draft.wants),
    exchangeFor: exchangeFor ?? draft.exchangeFor,
    isInDoubt: draft.isInDoubt && draft.subject === undefined && (reason ?? topic) === undefined,
  };
}

function withWords(
  draft: Draft,
  issues: readonly Issue[],
  session: AgentSession,
  before?: ParsedMessage,
): Draft {
  const [issue] = issues;
  if (!issue) return draft;
  const asked = before?.asked?.asks;
  const { orders } = session.evidence;
  const [subject, ...explained] = issue.subjects.filter((each) => !isWishOnOffer(each, session));
  const mentionsWish = wishesIn(issues).length > 0;
  const wants = mentionsWish && !repeatsWish(draft, issues) ? 'unsure' : draft.wants;
  // A wish joins any troubles into one issue, and only one of them can be claimed.
  const isOpen =
    (subject !== undefined && !explained.every((each) => explains(subject, each))) ||
    (isVague(issue) && reasonOf(subject, session) !== undefined) ||
    (lacksGoods(subject, issue) && !before && !(mentionsWish && session.turn.openOffer));
  const among = (some: Order[]): Order[] => {
    const still = some.filter((order) => draft.named.includes(order));
    return [still, some].find(({ length }) => length > 0) ?? draft.named;
  };
  const isAccounted = (each: Issue): boolean =>
    each.isPlain || (each.isClear && mayHoldUnknownWords(each, asked));
  if (!issues.every(isAccounted) || isOpen || areRivals(issues, orders)) {
    const byId = [...new Set(issues.flatMap(({ clauses }) => clauses.flatMap((clause) => clause.orders)))];
    const isOneNumber = byId.length === 1 && issues.length === 1 && issue.isClear;
    const isOfPart =
      draft.isOfPart === true || issues.some((each) => hasTag(each, 'rest') || hasTag(each, 'except'));
    return { ...draft, wants, named: isOneNumber ? byId : draft.named, isInDoubt: true, isOfPart };
  }
  const named = among(ordersIn(issue, orders));
  const isOtherOrder = draft.named.length > 0 && !named.some((order) => draft.named.includes(order));
  // The only plain change to an order is to take goods off it.
  const isForMoney = !mentionsWish && (hasTag(issue, 'refund') || subject === 'change_order');
  const isAnswer = asked === 'wish' || session.turn.openOffer !== undefined;
  const stated = isForMoney ? 'refund' : wishStatedIn(issue, isAnswer);
  return {
    ...draft,
    subject: subject ?? draft.subject,
    named,
    ofGoods: [...(isOtherOrder ? [] : draft.ofGoods), issue],
    wants: stated ?? wants,
    // A wish answers no question on what is wrong, so the doubt about that stays.
    isInDoubt: draft.isInDoubt && mentionsWish && !subject && !draft.subject,
  };
}

const repeatsWish = ({ wants }: Draft, issues: readonly Issue[]): boolean =>
  issues.every((issue) => issue.isClear && !hasTag(issue, 'refund')) &&
  wishesIn(issues).every((wish) => wish === wants);

/** Unknown words cannot turn a question for the records, or the name of an order, into an offer for the wrong thing. */
function mayHoldUnknownWords(issue: Issue, asked?: string): boolean {
  const [subject] = issue.subjects;
  if (subject) return isAnsweredTopic(subject) && agreesWithGuess(issue);
  return asked === 'order' && issue.clauses.some(({ mentions }) => mentions.length > 0);
}

/** "Not working" may be said of the chat, and "my battery is dead" of a car. */
const lacksGoods = (subject: Subject | undefined, { clauses }: Issue): boolean =>
  (isByItem(subject) || subject === 'CANCEL') && clauses.every(({ mentions }) => mentions.length === 0);

/** The orders still in question: those named, narrowed to those that the records allow where that leaves any. */
export function candidatesFor(
  { subject, named }: Pick<Draft, 'subject' | 'named'>,
  session: AgentSession,
): Order[] {
  const { evidence, turn } = session;
  const orders = named.length > 0 ? named : evidence.orders;
  const reason = reasonOf(subject, session);
  const open = reason ? ordersOpenTo(reason, orders, turn.startedAt) : [];
  return open.length > 0 ? open : orders;
}

/** The order's items that are settled, some perhaps without a quantity. Undefined where it is not settled which. */
export function itemsOf({ ofGoods, subject }: Draft, order: Order): ChosenItem[] | undefined {
  const held = countBySku(order.items);
  const only = held.size === 1 ? [...held.keys()].map((sku) => ({ sku })) : undefined;
  const said = ofGoods.reduce<ChosenItem[] | undefined>((before, each) => {
    if (Array.isArray(each)) return each;
    const { items, isSure } = unitsIn(each, order, before);
    if (isSure) return items ?? before;
    // A doubt about the number leaves it settled which goods are meant.
    const isSameGoods = items?.every(({ sku }) => before?.some((item) => item.sku === sku));
    return isSameGoods
      ? before?.map((item) => (items?.some(({ sku }) => sku === item.sku) ? { sku: item.sku } : item))
      : undefined;
  }, undefined);
  const items: ChosenItem[] | undefined = said ?? (isByItem(subject) ? only : undefined);
  return items?.map(({ sku, quantity }) => ({
    sku,
    quantity: quantity ?? (held.get(sku) === 1 ? 1 : undefined),
  }));
}
