import { likeliestIn } from './guessing/guesses';
import type { ParsedMessage } from './parsing';
import { has } from './reading/clauses';
import type { Passage } from './reading/passages';
import { wordsOf } from './reading/words';

const LIKELY_THANKS = 0.5;
/** "No, the lamp" and "no it won't turn on" begin alike, so every word must be one of these. */
const NO = /^(?:(?:no|nope|nah|nothing (?:else|more)|that (?:is|was) (?:all|it|everything)) )+$/;
const POLITE = /\b(?:ok|okay|thanks|thank you|cheers|bye|(?:all|i am|it is) (?:good|fine|sorted))\b ?/g;

const raisesNothing = (said: Passage): boolean =>
  !said.subjects[0] && !said.text.includes('?') && !has(said, 'hedge', 'except', 'rest', 'correction');

const asksNothing = (said: Passage): boolean => raisesNothing(said) && !has(said, 'asking', 'help', 'refund');

const isPlainNo = ({ text }: Passage): boolean => NO.test(`${wordsOf(text).join(' ')} `.replace(POLITE, ''));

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
  const { said, picked, complaint, deferred } = last;
  if (picked) return picked.topic === 'thanks';
  // A no gives up words that were set aside. Thanks may be for the last answer, so they do only if those name no subject.
  if (before[0]?.isExcerpt) return isPlainNo(said) || (!before[0].said.subjects[0] && isThanks(said));
  const raisedNothing = (each: ParsedMessage): boolean =>
    !(each.picked ?? each.complaint) && (isSmallTalk(each.said) || soundsLikeThanks(each.said));
  return (complaint ?? deferred) === undefined && isThanks(said) && before.every(raisedNothing);
}
