import { likeliestIn } from './guessing/guesses';
import type { ParsedMessage } from './parsing';
import { has } from './reading/clauses';
import type { Passage } from './reading/passages';
import { isSubject } from './reading/phrases';

const LIKELY_THANKS = 0.5;
/** "No light comes on" begins alike, so the word must stand by itself. */
const NO = /^\W*(?:ok\W+)?(?:no|nope|nah|nothing (?:else|more))\b(?! (?!thank|that|it|nothing|all))/i;
const THAT_IS_ALL =
  /^\W*(?:(?:no|ok)\W+)?(?:no need|that(?:['’]?s| is| will be) all)(?:\W+(?:thanks?|you|for|now))*\W*$/i;

const raisesNothing = (said: Passage): boolean =>
  !said.subjects[0] && !said.text.includes('?') && !has(said, 'hedge', 'except', 'rest', 'correction');

const asksNothing = (said: Passage): boolean => raisesNothing(said) && !has(said, 'asking', 'help', 'refund');

/** "No, the lamp" and "no it won't turn on" say what the matter is. */
const isPlainNo = (said: Passage): boolean =>
  THAT_IS_ALL.test(said.text) ||
  (NO.test(said.text) && asksNothing(said) && said.orders.length === 0 && !said.tags.some(isSubject));

export const soundsLikeThanks = ({ text }: Passage): boolean => likeliestIn(text, LIKELY_THANKS) === 'thanks';

/** Praise, or "it works now". "One mug is fine" says that the others are not. Unknown words need the classifier. */
function isThanks(said: Passage): boolean {
  if (!asksNothing(said) || said.mentions.some(({ counts }) => typeof counts[0] === 'number')) return false;
  return said.isPlain ? has(said, 'thanks', 'fine') : soundsLikeThanks(said);
}

/** Small talk is a word such as "ok", which says nothing by itself. */
export const isSmallTalk = (said: Passage): boolean =>
  said.isPlain && asksNothing(said) && said.mentions.length === 0;

/** Once a topic is settled, a polite close is likelier than anything else that raises no subject and asks nothing. */
export const isSignOff = (said: Passage): boolean =>
  isSmallTalk(said) ||
  (asksNothing(said) && has(said, 'thanks')) ||
  (raisesNothing(said) && likeliestIn(said.text) === 'thanks');

/** The customer needs nothing. A "thanks" in answer to a question does not take back what they raised before it. */
export function needsNothing([last, ...before]: readonly [ParsedMessage, ...ParsedMessage[]]): boolean {
  const { said, picked, complaint, deferred, answers } = last;
  if (picked) return picked.topic === 'thanks';
  // A no gives up words that were set aside. Thanks may be for the last answer, so they do only if those name no subject.
  if (before[0]?.isExcerpt) return isPlainNo(said) || (!before[0].said.subjects[0] && isThanks(said));
  // To a guess, a no says only that it is wrong.
  if (before.at(-1)?.isExcerpt && answers === 'topic' && isPlainNo(said)) return true;
  const raisedNothing = (each: ParsedMessage): boolean =>
    !(each.picked ?? each.complaint) && (isSmallTalk(each.said) || soundsLikeThanks(each.said));
  return (complaint ?? deferred) === undefined && isThanks(said) && before.every(raisedNothing);
}
