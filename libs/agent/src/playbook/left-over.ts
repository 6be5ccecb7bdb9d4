// The issues that an answer does not deal with. They are set aside, whichever planner answers.
import type { Meaning, Order } from '@redress/contracts';
import type { AgentSession } from '../sessions/session';
import { isUnsent } from './findings';
import { likeliestIn } from './guessing/guesses';
import { isAlike, issuesOf, type ParsedMessage } from './parsing';
import { clausesOf, sentencesOf, type Clause } from './reading/clauses';
import {
  areRelated,
  explains,
  goodsIn,
  hasTag,
  isAllWell,
  isRequest,
  isUnreadRequest,
  issuesIn,
  ordersIn,
  type Issue,
} from './reading/issues';
import type { Subject } from './reading/phrases';
import { asWish, isForStaff, subjectOf } from './subjects';

/** Words to come back to. An excerpt may mean something else in its place, so it is asked about and never claimed. */
export interface LeftOver {
  text: string;
  isExcerpt?: boolean;
}

/** The score from which the classifier alone makes a sentence worth coming back to. */
const LIKELY = 0.5;
/** The classifier reads these into any wish for money back. */
const AROUND_A_CLAIM = ['CHANGED_MIND', 'refund_status', 'return_policy', 'return_address', 'billing'];

/** What already had to wait is never set aside again, and a later message refines a lone issue unless it adds to it. */
export function leftOver(
  session: AgentSession,
  messages: readonly ParsedMessage[],
  answered: Meaning,
): LeftOver[] {
  const { backlog, evidence } = session;
  const corrected = messages.findLastIndex(({ issues }) =>
    issues.some((issue) => hasTag(issue, 'correction')),
  );
  const current = messages.slice(Math.max(0, corrected)).filter(({ deferred }) => !deferred);
  const adds = issuesOf(messages.slice(1)).some((issue) => hasTag(issue, 'also'));
  const isPlain = ({ issues }: ParsedMessage): boolean => issues.every((issue) => issue.isPlain);
  const waiting = backlog.map(({ text }) => issuesIn(text, evidence)[0]);
  const left = current
    .filter(isPlain)
    .flatMap(({ issues }) => (adds || issues.length > 1 ? issues : []))
    .filter((issue) => issue.subjects.length > 0 && !isDealtWithBy(answered, issue, session))
    .filter((issue, at, all) => ![...waiting, ...all.slice(0, at)].some((each) => isAlike(each, issue)));

  const sentences = current
    .filter((parsed) => !isPlain(parsed) && !parsed.issues.some((issue) => hasTag(issue, 'correction')))
    .flatMap(({ issues }) => issues.flatMap(({ text }) => sentencesOf(text)))
    .filter((sentence) => sentence.trim() !== '');
  // A lone sentence is what the answer is about, unless it joins two things.
  const isOneThing = sentences.length === 1 && !/\b(and|plus|also)\b/i.test(sentences.join());
  const unread = isOneThing ? [] : sentences.filter((sentence) => mayRaiseMore(sentence, answered, session));
  const excerpt = unread.map((sentence) => sentence.trim()).join(' ');
  return [...left.map(({ text }) => ({ text })), ...(excerpt ? [{ text: excerpt, isExcerpt: true }] : [])];
}

/** A sentence of a message that was not accounted for. Any sign of another topic is worth a question. */
function mayRaiseMore(sentence: string, answered: Meaning, { evidence }: AgentSession): boolean {
  const clauses = clausesOf(sentence, evidence).filter((clause) => !isAllWell(clause));
  const subject = subjectOf(answered);
  const isOther = (raised: Subject): boolean =>
    subject !== undefined && !asWish(raised) && raised !== 'harm' && !areRelated(subject, raised);
  if (clauses.some(({ subjects }) => subjects.some(isOther))) return true;
  if (isUnreadRequest({ clauses })) return true;

  const asks = clauses.some(isRequest);
  const guesses = [sentence, ...clauses.map(({ text }) => text)].flatMap((text) => {
    const guess = likeliestIn(text);
    return guess && guess.subject !== 'thanks' && guess.score >= LIKELY ? guess.subject : [];
  });
  const isClaim = answered.reason !== undefined;
  const others = guesses.filter((guess) => isOther(guess) && !(isClaim && AROUND_A_CLAIM.includes(guess)));
  if (others.some((guess) => asks || isForStaff(guess))) return true;
  const named = ordersIn({ clauses }, evidence.orders);
  const hasSubject = clauses.some(({ subjects }) => subjects.length > 0);
  if (namesOtherGoods(clauses, answered) && hasSubject) return true;
  const isRelevant = asks || hasSubject || guesses.length > 0 || (isClaim && named.some(isUnsent));
  return isOtherOrder(named, answered) && isRelevant;
}

const isOtherOrder = (named: readonly Order[], { orderId }: Meaning): boolean =>
  orderId !== undefined && named.length > 0 && !named.some(({ id }) => id === orderId);

function namesOtherGoods(clauses: readonly Clause[], { items = [] }: Meaning): boolean {
  const goods = goodsIn(clauses).map(({ sku }) => sku);
  return items.length > 0 && goods.length > 0 && !items.some(({ sku }) => goods.includes(sku));
}

/** A model may read another reason into the same words, so goods that are named decide before the subject does. */
export function isDealtWithBy(answer: Meaning, issue: Issue, { evidence }: AgentSession): boolean {
  const [subject, raised] = [subjectOf(answer), issue.subjects[0]];
  if (subject === 'DUPLICATE_CHARGE' || raised === 'DUPLICATE_CHARGE')
    return subject !== undefined && raised !== undefined && explains(subject, raised);
  if (isOtherOrder(ordersIn(issue, evidence.orders), answer) || namesOtherGoods(issue.clauses, answer))
    return false;
  return !subject || !raised || areRelated(subject, raised);
}
