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
import { QUALIFIERS, areRivals, explains, type Issue } from './reading/issues';
import type { Subject } from './reading/phrases';
import { speaksOfGoods, type OfGoods } from './reading/units';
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

/** A list with nothing on it yet: the whole order is not assumed, and the items are asked for. */
const SOME_GOODS: OfGoods[] = [[]];

export function settingOf(session: AgentSession): Setting {
  const messages = parseTopic(session);
  const { openOffer } = session.turn;
  // Beside an open offer, "a replacement, please" is said of that offer's trouble and order.
  const start = withGiven({ named: [], ofGoods: [] }, { ...openOffer, items: undefined }, session);
  const draft = messages.reduce((before, message, at): Draft => {
    const { issues, picked, complaint, isExcerpt } = message;
    if (isExcerpt) return { ...before, isInDoubt: true };
    const offer = messages.slice(0, at).every(askedToGoOn) && openOffer;
    const keepsTrouble = ({ isPlain, subjects }: Issue): boolean =>
      isPlain || subjects.every((each) => each === start.subject);
    if (offer && issues.some((issue) => keepsTrouble(issue) && reopensItems(offer, issue, session))) {
      const isInDoubt = issues.some(({ orders }) => orders.some(({ id }) => id !== offer.orderId));
      return { ...start, ofGoods: SOME_GOODS, isInDoubt };
    }
    return withGiven(withWords(before, message, session), picked ?? complaint, session);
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

function withWords(draft: Draft, { issues, answers }: ParsedMessage, session: AgentSession): Draft {
  const [issue, ...further] = issues;
  if (!issue) return draft;
  const [subject, ...explained] = issue.subjects.filter((each) => !isWishOnOffer(each, session));
  const mentionsWish = wishesIn(issues).length > 0;
  const wants = mentionsWish ? 'unsure' : draft.wants;
  const isAnswer = answers !== undefined || (mentionsWish && session.turn.openOffer !== undefined);
  // A wish joins any troubles into one issue, and only one of them can be claimed.
  const isOneTrouble = explained.every((each) => subject && explains(subject, each)) && !areRivals(issues);
  // "Not working" may be said of the chat, and "my battery is dead" of a car.
  const lacksGoods = (isByItem(subject) || subject === 'CANCEL') && issue.mentions.length === 0;
  if (!issues.every((each) => isAccounted(each, answers)) || !isOneTrouble || (lacksGoods && !isAnswer))
    return inDoubt({ ...draft, wants }, issue, further);
  const still = issue.orders.filter((order) => draft.named.includes(order));
  const isOtherOrder = draft.named.length > 0 && issue.orders.length > 0 && still.length === 0;
  const ofGoods = isOtherOrder && draft.ofGoods.length > 0 ? SOME_GOODS : draft.ofGoods;
  // The only plain change to an order is to take goods off it.
  const isForMoney = !mentionsWish && (issue.tags.includes('refund') || subject === 'change_order');
  return {
    ...draft,
    subject: subject ?? draft.subject,
    named: [still, issue.orders].find(({ length }) => length > 0) ?? draft.named,
    ofGoods: speaksOfGoods(issue) ? [...ofGoods, issue] : ofGoods,
    wants: isForMoney ? 'refund' : (wishStatedIn(issue, isAnswer && !subject) ?? wants),
    // A wish answers no question on what is wrong, so the doubt about that stays.
    isInDoubt: draft.isInDoubt && mentionsWish && !subject && !draft.subject,
  };
}

/** Words that were not accounted for settle only an order's number. Other goods in them reopen which are meant. */
function inDoubt(draft: Draft, issue: Issue, further: readonly Issue[]): Draft {
  const isQualified = further.length > 0 || issue.tags.some((tag) => QUALIFIERS.includes(tag));
  const isNumbered = !isQualified && issue.clauses.some(({ orders }) => orders.length > 0);
  const known = draft.ofGoods.flatMap((each) => (Array.isArray(each) ? each : each.goods));
  const reopens = ({ goods, tags }: Issue): boolean =>
    goods.some(({ sku }) => !known.some((item) => item.sku === sku)) ||
    (known.length === 0 && (tags.includes('rest') || tags.includes('except')));
  const ofGoods = [issue, ...further].some(reopens) ? SOME_GOODS : draft.ofGoods;
  return { ...draft, named: isNumbered ? issue.orders : draft.named, ofGoods, isInDoubt: true };
}

/** Unknown words cannot turn a question for the records, or the name of an order, into the wrong offer. */
function isAccounted(issue: Issue, answers: ParsedMessage['answers']): boolean {
  if (isAnsweredTopic(issue.subjects[0])) return isOfKnownSubject(issue);
  return (
    issue.isPlain || (answers === 'order' && issue.isClear && !issue.subjects[0] && issue.orders.length > 0)
  );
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
