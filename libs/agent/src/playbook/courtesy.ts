import { likeliestIn } from './guessing/guesses';
import { issuesOf, type ParsedMessage } from './parsing';
import type { Issue } from './reading/issues';
import type { Tag } from './reading/phrases';

const LIKELY_THANKS = 0.5;
const DOUBTS: readonly Tag[] = ['hedge', 'except', 'rest', 'correction'];
const WANTING: readonly Tag[] = ['asking', 'help', 'refund', ...DOUBTS];

const raisesNothing = ({ subjects, clauses }: Issue): boolean =>
  subjects.length === 0 && !clauses.some(({ isQuestion }) => isQuestion);

const asksNothing = (issue: Issue): boolean =>
  raisesNothing(issue) && !issue.tags.some((tag) => WANTING.includes(tag));

export const soundsLikeThanks = ({ text }: Issue): boolean => likeliestIn(text, LIKELY_THANKS) === 'thanks';

/** Praise, or "it works now". "One mug is fine" says that the others are not. Unknown words need the classifier. */
function isThanks(issue: Issue): boolean {
  const { isPlain, tags, mentions } = issue;
  if (!asksNothing(issue) || mentions.some(({ counts }) => typeof counts[0] === 'number')) return false;
  return isPlain ? tags.includes('thanks') || tags.includes('fine') : soundsLikeThanks(issue);
}

/** Small talk is a word such as "ok", which says nothing by itself. */
export const isSmallTalk = (issue: Issue): boolean =>
  issue.isPlain && asksNothing(issue) && issue.mentions.length === 0;

/** Once a topic is settled, a polite close is likelier than anything else that raises no subject and asks nothing. */
export const isSignOff = (issue: Issue): boolean =>
  isSmallTalk(issue) ||
  (asksNothing(issue) && issue.tags.includes('thanks')) ||
  (raisesNothing(issue) &&
    !issue.tags.some((tag) => DOUBTS.includes(tag)) &&
    likeliestIn(issue.text) === 'thanks');

/** The customer needs nothing. A "thanks" in answer to a question does not take back what they raised before it. */
export function needsNothing(messages: readonly ParsedMessage[]): boolean {
  const { issues = [], picked, complaint, deferred } = messages.at(-1) ?? {};
  if (picked) return picked.topic === 'thanks';
  // Only a guess brought this topic up, so "no, that is all" ends it.
  const endsIt = (issue: Issue): boolean =>
    isSignOff(issue) || (issue.tags[0] === 'denial' && asksNothing(issue));
  if (messages.length === 2 && messages[0]?.isExcerpt && issues.every(endsIt)) return true;
  if ((complaint ?? deferred) !== undefined || issues.length === 0 || !issues.every(isThanks)) return false;
  const before = messages.slice(0, -1);
  if (before.some((parsed) => parsed.picked ?? parsed.complaint)) return false;
  return issuesOf(before).every((issue) => isSmallTalk(issue) || soundsLikeThanks(issue));
}
