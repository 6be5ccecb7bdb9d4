// The parts of a complaint that are settled: stated in words that were wholly accounted for, picked, or sent as data.
import {
  isAnsweredTopic,
  unitsOf,
  type Meaning,
  type Order,
  type Units,
  type Wish,
} from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { ordersOpenTo } from './findings';
import { isOfKnownSubject } from './guessing/guesses';
import { askedToGoOn, isOnlyOfWish, reopensItems } from './open-offer';
import { parseTopic, type ParsedMessage } from './parsing';
import { areRivals, type Issue } from './reading/issues';
import { explains } from './reading/meanings';
import type { Subject } from './reading/phrases';
import { isOfPart, type OfGoods } from './reading/units';
import { isByItem, isWishOnOffer, reasonOf, subjectOf } from './subjects';
import { wishStatedIn, wishesIn } from './wishes';

interface Draft {
  subject?: Subject;
  /** The orders that the customer has named, if any. */
  named: Order[];
  /** What was said or picked of the goods, oldest first. */
  ofGoods: OfGoods[];
  /** `unsure` where another remedy was mentioned and none has been chosen. */
  wants?: Wish | 'unsure';
  exchangeFor?: Units[];
  /** The customer's last words were not accounted for, so nothing may be claimed until they have been asked. */
  isInDoubt?: boolean;
}

/** A session with what has been heard and settled in it. */
export interface Setting {
  session: AgentSession;
  messages: readonly ParsedMessage[];
  draft: Draft;
}

/** A part of the order is meant, and it is open which. */
const SOME_GOODS: OfGoods[] = [[]];

export function settingOf(session: AgentSession): Setting {
  const messages = parseTopic(session);
  const { openOffer } = session.turn;
  // Beside an open offer, "a replacement, please" is said of that offer's trouble and order.
  const start = withGiven({ named: [], ofGoods: [] }, { ...openOffer, items: undefined }, session);
  const draft = messages.reduce((before, { issues, picked, complaint, isExcerpt }, at): Draft => {
    if (isExcerpt) return { ...before, isInDoubt: true };
    const offer = messages.slice(0, at).every(askedToGoOn) && openOffer;
    if (offer && issues.some((issue) => reopensItems(offer, issue, session))) {
      const isInDoubt = issues.some(({ orders }) => orders.some(({ id }) => id !== offer.orderId));
      return { ...start, ofGoods: SOME_GOODS, isInDoubt };
    }
    const isAnswer = at > 0 || (openOffer !== undefined && wishesIn(issues).length > 0);
    return withGiven(withWords(before, issues, session, isAnswer), picked ?? complaint, session);
  }, start);
  const offered =
    openOffer && draft.wants && isOnlyOfWish(openOffer, messages) ? unitsOf(openOffer.items) : [];
  const ofGoods = offered.length > 0 ? [offered, ...draft.ofGoods] : draft.ofGoods;
  return { session, messages, draft: { ...draft, ofGoods } };
}

function withGiven(draft: Draft, given: Meaning | undefined, { evidence }: AgentSession): Draft {
  if (!given) return draft;
  const { orderId, items, wants, exchangeFor, reason, topic } = given;
  const holdsItems = (order: Order): boolean | undefined =>
    items?.every(({ sku }) => order.items.some((item) => item.sku === sku));
  const named = evidence.orders.filter(orderId === undefined ? holdsItems : ({ id }) => id === orderId);
  return {
    subject: subjectOf(given) ?? draft.subject,
    named: named.length > 0 ? named : draft.named,
    ofGoods: items ? [items] : draft.ofGoods,
    wants: wants ?? (exchangeFor ? 'exchange' : draft.wants),
    exchangeFor: exchangeFor ?? draft.exchangeFor,
    isInDoubt: draft.isInDoubt && !(draft.subject ?? reason ?? topic),
  };
}

function withWords(draft: Draft, issues: readonly Issue[], session: AgentSession, isAnswer: boolean): Draft {
  const [issue] = issues;
  if (!issue) return draft;
  const [subject, ...explained] = issue.subjects.filter((each) => !isWishOnOffer(each, session));
  const mentionsWish = wishesIn(issues).length > 0;
  const wants = mentionsWish ? 'unsure' : draft.wants;
  // A wish joins any troubles into one issue, and only one of them can be claimed.
  const isOneTrouble = explained.every((each) => subject && explains(subject, each)) && !areRivals(issues);
  // "Not working" may be said of the chat, and "my battery is dead" of a car.
  const lacksGoods = (isByItem(subject) || subject === 'CANCEL') && issue.mentions.length === 0;
  if (!issues.every(isAccounted) || !isOneTrouble || (lacksGoods && !isAnswer)) {
    const excepts = issues.some(({ tags }) => tags.includes('rest') || tags.includes('except'));
    const ofGoods = excepts && draft.ofGoods.length === 0 ? SOME_GOODS : draft.ofGoods;
    return { ...draft, wants, ofGoods, isInDoubt: true };
  }
  const still = issue.orders.filter((order) => draft.named.includes(order));
  const isOtherOrder = draft.named.length > 0 && issue.orders.length > 0 && still.length === 0;
  const ofGoods = isOtherOrder && draft.ofGoods.length > 0 ? SOME_GOODS : draft.ofGoods;
  // The only plain change to an order is to take goods off it.
  const isForMoney = !mentionsWish && (issue.tags.includes('refund') || subject === 'change_order');
  return {
    ...draft,
    subject: subject ?? draft.subject,
    named: [still, issue.orders].find(({ length }) => length > 0) ?? draft.named,
    ofGoods: isOfPart(issue) ? [...ofGoods, issue] : ofGoods,
    wants: isForMoney ? 'refund' : (wishStatedIn(issue, isAnswer) ?? wants),
    // A wish answers no question on what is wrong, so the doubt about that stays.
    isInDoubt: draft.isInDoubt && mentionsWish && !subject && !draft.subject,
  };
}

/** Unknown words cannot turn a question for the records into an offer. */
const isAccounted = (issue: Issue): boolean =>
  isAnsweredTopic(issue.subjects[0]) ? isOfKnownSubject(issue) : issue.isPlain;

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
