import { likeliestIn } from './guessing/guesses';
import { issuesOf, type ParsedMessage } from './parsing';
import { hasTag, mentionsIn, type Issue } from './reading/issues';
import type { Tag } from './reading/phrases';

const LIKELY_THANKS = 0.5;
const CONTRAST = /\b(but|however)\b/i;
const WANTING: readonly Tag[] = ['asking', 'help', 'refund', 'except'];

const asksNothing = ({ subjects, clauses }: Issue): boolean =>
  subjects.length === 0 &&
  clauses.every(({ isQuestion, tags }) => !isQuestion && !tags.some((tag) => WANTING.includes(tag)));

export function soundsLikeThanks({ text }: Issue): boolean {
  const guess = likeliestIn(text);
  return guess?.subject === 'thanks' && guess.score >= LIKELY_THANKS;
}

/** "One mug is fine" says that the others are not. */
const isOfSome = (issue: Issue): boolean =>
  hasTag(issue, 'rest') || mentionsIn(issue.clauses).some(({ counts }) => typeof counts[0] === 'number');

/** Praise, or "it works now". Words that the playbook does not know need the classifier's agreement. */
const isThanks = (issue: Issue): boolean =>
  asksNothing(issue) &&
  (issue.isPlain
    ? (hasTag(issue, 'thanks') || hasTag(issue, 'fine')) && !isOfSome(issue)
    : soundsLikeThanks(issue) && !CONTRAST.test(issue.text));

/** Small talk is a word such as "ok", which says nothing by itself. */
export const isSmallTalk = (issue: Issue): boolean =>
  issue.isPlain && asksNothing(issue) && issue.clauses.every(({ mentions }) => mentions.length === 0);

/** Once a topic is settled, a polite close is likelier than anything else that raises no subject and asks nothing. */
export function isSignOff(issue: Issue): boolean {
  const { text, subjects, clauses } = issue;
  if (subjects.length > 0 || clauses.some(({ isQuestion }) => isQuestion) || CONTRAST.test(text))
    return false;
  return (
    isSmallTalk(issue) ||
    likeliestIn(text)?.subject === 'thanks' ||
    (hasTag(issue, 'thanks') && asksNothing(issue))
  );
}

export const saysNo = ({ text }: Issue): boolean => /^\W*(no|nope|nah|nothing)\b/i.test(text);

/** The customer needs nothing. A "thanks" in answer to a question does not take back what they raised before it. */
export function needsNothing(messages: readonly ParsedMessage[]): boolean {
  const { issues = [], picked, complaint, deferred } = messages.at(-1) ?? {};
  if (picked) return picked.topic === 'thanks';
  // Only a guess brought this topic up, so "no, that is all" ends it.
  const endsIt = (issue: Issue): boolean => isSignOff(issue) || (saysNo(issue) && asksNothing(issue));
  if (messages.length === 2 && messages[0]?.isExcerpt && issues.every(endsIt)) return true;
  if ((complaint ?? deferred) !== undefined || issues.length === 0 || !issues.every(isThanks)) return false;
  const before = messages.slice(0, -1);
  if (before.some((parsed) => parsed.picked ?? parsed.complaint)) return false;
  return issuesOf(before).every((issue) => isSmallTalk(issue) || soundsLikeThanks(issue));
}
