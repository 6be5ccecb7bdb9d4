// Code cannot tell whether a model read well. Where nothing else bears its reading out, the customer confirms it first.
import type { AnsweredTopic } from '@redress/contracts';
import type { Inquiry, Ruling } from '../inquiries/inquiry';
import { guessesIn, likeliestIn } from '../playbook/guessing/guesses';
import { hear } from '../playbook/hearing';
import { explains, hasTag, issuesIn } from '../playbook/reading/issues';
import { unitsIn } from '../playbook/reading/units';
import { isByItem, subjectOf } from '../playbook/subjects';
import { isSameClaim, statedClaim } from './objections';

/** A report must be on one of this many likeliest subjects. */
const LIKELIEST = 3;

/** The records prove a loss, a delay or a duplicate. Any other offer or denial rests on the quoted words alone. */
export function isBorneOut(inquiry: Inquiry, { claim, words = '', quote }: Ruling): boolean {
  const stated = statedClaim(inquiry);
  if (stated && isSameClaim(claim, stated, inquiry)) return true;
  if (quote && !isByItem(claim.reason) && claim.reason !== 'CANCEL') return true;
  const subject = subjectOf(claim);
  const issue = issuesIn(words, inquiry.evidence).find(({ subjects, text, clauses }) => {
    const isDenied =
      clauses.some(({ tags }) => tags.some((tag) => tag === subject)) &&
      !subjects.some((each) => each === subject);
    const read = subjects[0] ?? likeliestIn(text)?.subject;
    return (
      subject &&
      read &&
      read !== 'thanks' &&
      !isDenied &&
      explains(subject, read) &&
      (read === subject || !isByItem(subject))
    );
  });
  const order = inquiry.evidence.orders.find(({ id }) => id === claim.orderId);
  if (!issue || !order || !isByItem(claim.reason)) return issue !== undefined;
  const isContradicted =
    claim.reason === 'DEFECTIVE' && !issue.isClear && (hasTag(issue, 'fine') || hasTag(issue, 'except'));
  const { items = [] } = unitsIn(issue, order);
  const claimed = claim.items ?? order.items;
  const isMore =
    items.length > 0 &&
    claimed.some(
      ({ sku, quantity }) =>
        !items.some((item) => item.sku === sku && quantity <= (item.quantity ?? quantity)),
    );
  return !isContradicted && !isMore;
}

export function mayAskAbout(inquiry: Inquiry, topic: AnsweredTopic): boolean {
  const matter = hear(inquiry);
  return (
    matter.some(
      ({ picked, issues }) =>
        picked?.topic === topic || issues.some(({ subjects }) => subjects.includes(topic)),
    ) ||
    guessesIn(matter)
      .slice(0, LIKELIEST)
      .some(({ subject }) => subject === topic)
  );
}
