// Code cannot tell whether a model read well. Where nothing else bears its reading out, the customer confirms it first.
import type { AnsweredTopic } from '@redress/contracts';
import { isStatedClaim } from '../playbook/claims';
import { wordsOf } from '../playbook/reading/words';
import { wishOf, wishesIn } from '../playbook/wishes';
import { typedIn, type AgentSession, type Ruling } from '../sessions/session';
import { guessesIn, likeliestIn } from '../playbook/guessing/guesses';
import { parseTopic } from '../playbook/parsing';
import { explains, issuesIn } from '../playbook/reading/issues';
import { unitsIn } from '../playbook/reading/units';
import { asWish, isByItem, needsItems, subjectOf } from '../playbook/subjects';

/** A report must be on one of this many likeliest subjects. */
const LIKELIEST = 3;

/** The records prove a loss, a delay or a duplicate. Any other offer or denial rests on the quoted words alone. */
export function isBorneOut(session: AgentSession, ruling: Ruling): boolean {
  const { claim, words = '', quote } = ruling;
  if (isStatedClaim(session, claim)) return true;
  if (!isWishBorneOut(session, ruling)) return false;
  if (quote && !isByItem(claim.reason) && claim.reason !== 'CANCEL') return true;
  const subject = subjectOf(claim);
  const issue = issuesIn(words, session.evidence).find(({ subjects, text, tags }) => {
    const isDenied = subject && tags.includes(subject) && !subjects.includes(subject);
    const read = subjects.find((each) => asWish(each) !== wishOf(claim)) ?? likeliestIn(text);
    return (
      subject &&
      read &&
      read !== 'thanks' &&
      !isDenied &&
      explains(subject, read) &&
      (read === subject || !isByItem(subject))
    );
  });
  const order = session.evidence.orders.find(({ id }) => id === claim.orderId);
  // "My order is missing" and "it came without the lid" leave open what happened.
  if (issue?.tags.some((tag) => tag === 'vague' || (tag === 'part' && needsItems(claim.reason))))
    return false;
  if (!issue || !order || !isByItem(claim.reason)) return issue !== undefined;
  const isContradicted =
    claim.reason === 'DEFECTIVE' &&
    !issue.isClear &&
    (issue.tags.includes('fine') || issue.tags.includes('except'));
  const counted = unitsIn(issue, order);
  const claimed = claim.items ?? order.items;
  const isMore = claimed.some(
    ({ sku, quantity }) =>
      (issue.goods.length > 0 && !issue.goods.some((item) => item.sku === sku)) ||
      (counted.length > 0 &&
        !counted.some((item) => item.sku === sku && quantity <= (item.quantity ?? quantity))),
  );
  const hasStrayCount =
    claimed.some(({ quantity }) => quantity > 1) &&
    counted.every(({ quantity }) => !quantity) &&
    issue.mentions.some(({ counts }) => counts.length > 0);
  return !isContradicted && !isMore && !hasStrayCount;
}

/** The quoted words raise the wish, and the customer wrote whatever tells the goods to be sent from those that they have. */
function isWishBorneOut(session: AgentSession, { claim, words = '', quote }: Ruling): boolean {
  const wish = wishOf(claim);
  if (wish === 'refund') return true;
  const isRaised =
    wishesIn(issuesIn(words, session.evidence)).includes(wish) || asWish(likeliestIn(words)) === wish;
  const { items = [], sends = [] } = quote ?? {};
  const known = new Set([...typedIn(session), ...items.map(({ name }) => name)].flatMap(wordsOf));
  return isRaised && sends.every(({ name }) => wordsOf(name).every((word) => known.has(word)));
}

export function mayAskAbout(session: AgentSession, topic: AnsweredTopic): boolean {
  const messages = parseTopic(session);
  return (
    messages.some(
      ({ picked, issues }) =>
        picked?.topic === topic || issues.some(({ subjects }) => subjects.includes(topic)),
    ) ||
    guessesIn(messages)
      .slice(0, LIKELIEST)
      .some(({ subject }) => subject === topic)
  );
}
