// Each question's choices, whichever planner asks. They are ordered by the guess, and skip what the records settle.
import {
  SOMETHING_ELSE,
  WISHES,
  countBySku,
  isAnsweredTopic,
  sameData,
  type ChosenItem,
  type Meaning,
  type Order,
  type QuestionKind,
} from '@redress/contracts';
import type { Inquiry } from '../inquiries/inquiry';
import { candidatesFor, itemsOf, type Draft, type Setting } from '../playbook/draft';
import { hasArrived, hasRefund, ordersOpenTo } from '../playbook/findings';
import { bestGuess, guessedItems, isAboutOneOrder, meaningOn } from '../playbook/guessing/best-guess';
import { guessesIn, type Guess } from '../playbook/guessing/guesses';
import { issuesOf } from '../playbook/hearing';
import { areRivals, hasTag, ordersIn, type Issue } from '../playbook/reading/issues';
import type { Subject, Tag } from '../playbook/reading/phrases';
import { asReason, asWish, isHandled, meaningOf } from '../playbook/subjects';

/** The most orders or items that one reply lists. */
export const MAX_CHOICES = 10;
const MOST_COUNTS = 9;
/** How many topics a guess may add to those that the records allow. */
const MOST_GUESSED = 3;
/** Scores of a guess: worth a place though the records do not call for it, and worth asking about first. */
const WORTH_LISTING = 0.08;
const LIKELY = 0.6;
const QUALIFIERS: readonly Tag[] = ['hedge', 'except', 'rest'];

export interface Asking {
  asks: QuestionKind;
  choices: Meaning[];
}

function asking(asks: QuestionKind, meanings: readonly Meaning[]): Asking {
  const distinct = meanings.filter((each, at) => meanings.findIndex((other) => sameData(each, other)) === at);
  return { asks, choices: [...distinct, SOMETHING_ELSE] };
}

const settledIn = ({ subject }: Draft): Meaning => (subject ? meaningOf(subject) : {});

export function topicChoices(setting: Setting): Asking {
  const { inquiry, matter, draft } = setting;
  const issues = matter.at(-1)?.issues ?? [];
  const leastForThanks = issues.some(tellsOfTrouble) ? Infinity : LIKELY / 2;
  const ranked = guessesIn(matter)
    .filter(({ subject }) => subject !== 'person')
    .map(({ subject, score }) => ({
      subject,
      score:
        subject === 'thanks' && score < leastForThanks
          ? -1
          : score + (subject === draft.subject ? LIKELY : 0),
    }))
    .toSorted((a, b) => b.score - a.score);
  const guessed = ranked
    .filter(
      ({ subject, score }) =>
        !isAlwaysListed(subject, inquiry) &&
        score >= (isAnsweredTopic(subject) ? WORTH_LISTING / 4 : WORTH_LISTING),
    )
    .slice(0, MOST_GUESSED);
  const listed = ranked.filter((guess) => guessed.includes(guess) || isAlwaysListed(guess.subject, inquiry));
  // An excerpt may only repeat what has been dealt with, so a bare "yes" must pick nothing.
  const [first] =
    matter.at(-1)?.isExcerpt === true || areRivals(issues, inquiry.evidence.orders) ? [] : listed;
  const isOfCancelling = first?.subject === 'CANCEL' || issues.some((issue) => hasTag(issue, 'CANCEL'));
  const isQualified = issues.some(
    (issue) => hasQualifier(issue) || (isOfCancelling && mayCancelPart(issue, inquiry)),
  );
  const change: Meaning[] = isOfCancelling && isQualified ? [{ topic: 'change_order' }] : [];
  const best =
    first && first.subject !== 'thanks' && isHandled(first.subject) && first.score >= LIKELY
      ? [bestGuess(first.subject, setting)]
      : [];
  const others = listed.map(({ subject }) =>
    subject === 'thanks' ? { topic: subject } : settledByRecords(subject, setting),
  );
  const isRepeated = ({ reason, topic }: Meaning): boolean =>
    best.some((each) => each.reason === reason && each.topic === topic && leavesNoOther(each, inquiry));
  return asking(best.length > 0 && !isQualified ? 'guess' : 'topic', [
    ...(first?.subject === 'CANCEL' && issues.some(rulesOutWhole) ? change : []),
    ...best,
    ...others.filter((each) => !isRepeated(each)),
    ...change,
  ]);
}

/** A denial, contrast, exception or part may rule out the very thing that is guessed, so no "yes" is invited. */
const hasQualifier = (issue: Issue): boolean =>
  QUALIFIERS.some((tag) => hasTag(issue, tag)) || (hasTag(issue, 'fine') && issue.subjects.length > 0);

/** A guessed cancellation is of the whole order, which a count, one line of several or an unknown thing may not be. */
const mayCancelPart = ({ clauses }: Issue, { evidence }: Inquiry): boolean =>
  clauses.some(
    ({ tags, mentions, hasUnknownWord }) =>
      tags.includes('CANCEL') &&
      ((hasUnknownWord && mentions.length === 0) ||
        mentions.some(
          ({ items, counts }) =>
            counts.length > 0 ||
            evidence.orders.some(
              (order) => order.items.length > 1 && order.items.some((item) => items.includes(item)),
            ),
        )),
  );

/** The words except some goods, or deny the cancellation itself. */
const rulesOutWhole = (issue: Issue): boolean =>
  hasTag(issue, 'rest') ||
  hasTag(issue, 'except') ||
  (hasTag(issue, 'hedge') && hasTag(issue, 'all')) ||
  (hasTag(issue, 'CANCEL') && !issue.subjects.includes('CANCEL'));

const tellsOfTrouble = (issue: Issue): boolean =>
  hasTag(issue, 'help') ||
  hasTag(issue, 'except') ||
  (issue.subjects.length > 0 && !hasTag(issue, 'fine') && !hasTag(issue, 'thanks'));

/** What the records allow is listed whatever the customer wrote, so that a wrong guess hides nothing. */
function isAlwaysListed(
  subject: Guess['subject'],
  { evidence: { orders, charges }, turn }: Inquiry,
): boolean {
  const reason = asReason(subject);
  if (reason === 'DUPLICATE_CHARGE') return charges.length > 0;
  if (reason) return ordersOpenTo(reason, orders, turn.startedAt).length > 0;
  // No list of words knows every way to tell of an injury.
  if (subject === 'harm') return orders.some(hasArrived);
  if (subject === 'refund_status')
    return charges.some(hasRefund) || orders.some(({ status }) => status === 'RETURN_REQUESTED');
  return subject === 'thanks' || (subject === 'order_status' && orders.length > 0);
}

/** With one order of one unit, a choice that names them says no more than one that does not. */
const leavesNoOther = ({ reason, orderId, items }: Meaning, inquiry: Inquiry): boolean => {
  const [order, ...others] = candidatesFor(
    { subject: reason === 'REPLACEMENT_LOST' ? 'NOT_RECEIVED' : reason, named: [] },
    inquiry,
  );
  const isOneUnit = order?.items.length === 1 && order.items[0]?.quantity === 1;
  return orderId === undefined || (others.length === 0 && order?.id === orderId && (!items || isOneUnit));
};

/** Where the records leave one order of several, the choice names it, since nothing more will be asked about that. */
function settledByRecords(subject: Subject, { inquiry, draft }: Setting): Meaning {
  const [order, ...others] = candidatesFor({ subject, named: draft.named }, inquiry);
  const isNamed = isAboutOneOrder(subject) && order && others.length === 0;
  if (!isNamed) return meaningOf(subject);
  return { ...meaningOn(subject, order), ...(inquiry.evidence.orders.length > 1 && { orderId: order.id }) };
}

export function orderChoices({ inquiry, matter, draft }: Setting, among: readonly Order[]): Asking {
  const mentioned = issuesOf(matter).flatMap((issue) => ordersIn(issue, among));
  const orders = [...new Set([...mentioned, ...(among.length > 0 ? among : candidatesFor(draft, inquiry))])];
  return asking(
    'order',
    orders.slice(0, MAX_CHOICES).map(({ id }) => ({ ...settledIn(draft), orderId: id })),
  );
}

/** Asks which items, or how many of the first that has no quantity yet. */
export function itemChoices({ matter, draft }: Setting, order: Order): Asking {
  const held = countBySku(order.items);
  const choiceOf = (items: ChosenItem[]): Meaning => ({ ...settledIn(draft), orderId: order.id, items });
  const lines = [...held].map(([sku, quantity]) => ({ sku, quantity: quantity === 1 ? 1 : undefined }));
  const chosen = itemsOf(draft, order) ?? (lines.length === 1 ? lines : []);
  const open = chosen.find(({ quantity }) => quantity === undefined);
  if (open) {
    const most = held.get(open.sku) ?? 1;
    const counts = [...Array.from({ length: Math.min(most, MOST_COUNTS) }, (_, at) => at + 1), most];
    const others = chosen.filter((each) => each !== open);
    return asking(
      'quantity',
      counts.map((quantity) => choiceOf([{ sku: open.sku, quantity }, ...others])),
    );
  }
  const guessed = guessedItems(matter, order) ?? [];
  const isGuessed = ({ sku }: ChosenItem): number => Number(guessed.some((each) => each.sku === sku));
  const singles = lines
    .toSorted((a, b) => isGuessed(b) - isGuessed(a))
    .slice(0, MAX_CHOICES)
    .map((line) => [line]);
  const pairs =
    lines.length === 3 ? lines.toReversed().map((left) => lines.filter((line) => line !== left)) : [];
  const everything = [...held].map(([sku, quantity]) => ({ sku, quantity }));
  return asking(
    'items',
    [guessed, ...singles, ...pairs, everything].filter(({ length }) => length > 0).map(choiceOf),
  );
}

export function wishChoices({ matter }: Setting): Asking {
  const mentioned = issuesOf(matter).flatMap(({ subjects }) =>
    subjects.flatMap((subject) => asWish(subject) ?? []),
  );
  return asking(
    'wish',
    [...mentioned, ...WISHES].map((wants) => ({ wants })),
  );
}
