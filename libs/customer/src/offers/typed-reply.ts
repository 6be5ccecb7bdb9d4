import { lastMessage, remedyAt, canBeTurnedDown, type Case, type CaseRemedy } from '../cases/case';
import { isHandedOff, isInFlight, owesAnswer } from '../cases/status';
import { say } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { phrase } from '../templates/phrase';
import { handOff } from '../tickets/handoff';
import { consented, declined, withdrawn } from './consent';
import { offerAgain } from './proposals';
import { mayBeFarewell, readAnswer } from './typed-answer';
import { offersTakenBack } from './typed-withdrawal';

/** What a message does to the case's offers. Undefined where it is for the agent, or a person, to answer. */
export function asReplyToOffer(state: Case, text: string): CustomerEvent[] | undefined {
  const open = remedyAt(state, 'offered');
  const approved = remedyAt(state, 'consented', 'awaiting_return');
  const withdrawal = approved && asWithdrawal(state, text);
  if (open) {
    const answer = readAnswer(text, open.quote);
    if (answer === 'yes' && needsPlainYes(state, open) && mayBeFarewell(text)) return undefined;
    return answer === 'unclear' ? withdrawal : toOpenOffer(state, open, answer);
  }
  if (withdrawal) return withdrawal;
  const answer = readAnswer(text, approved?.quote);
  if (answer === 'yes') {
    // A second yes needs no answer of its own: the receipt is on its way.
    return [...state.remedies.values()].some((remedy) => isInFlight(state, remedy)) ? [] : undefined;
  }
  // Once the talk has moved on, a bare "no thanks" answers something else, and the goods may be in the post.
  return answer === 'no' && approved?.approvedInTurn === state.turn ? withdrawn(state, approved) : undefined;
}

/** An unclear answer may have taken the complaint back. Where staff hold the case, no turn would ask again. */
const needsPlainYes = (state: Case, { unclearAnswers }: CaseRemedy): boolean =>
  unclearAnswers > 0 && !isHandedOff(state);

/** A yes or a no counts only right after the offer. */
function toOpenOffer(state: Case, open: CaseRemedy, answer: 'yes' | 'no'): CustomerEvent[] | undefined {
  if (lastMessage(state)?.showsOffer === open.quote.id && !owesAnswer(state))
    return answer === 'yes' ? [consented(state, open, 'typed')] : declined(state, open);
  // While a person holds the case, no turn of the agent's will repeat the offer.
  return isHandedOff(state) ? [offerAgain(state, open)] : undefined;
}

/** Words withdraw an approval only if they can mean no other. */
function asWithdrawal(state: Case, text: string): CustomerEvent[] | undefined {
  const remedies = [...state.remedies.values()];
  const meant = offersTakenBack(
    text,
    remedies.map(({ quote }) => quote),
  );
  if (meant === 'unclear') return unclearWithdrawal(state);
  if (meant.length === 0) return undefined;
  // An open offer has no approval to take back, but "I'll keep it" may be about that offer.
  const [only, ...others] = remedies.filter(
    (remedy) => meant.includes(remedy.quote) && canBeTurnedDown(remedy),
  );
  if (only?.stage === 'offered' && others.length === 0) return undefined;
  return only && others.length === 0 ? withdrawn(state, only) : unclearWithdrawal(state);
}

const unclearWithdrawal = (state: Case): CustomerEvent[] => [
  say(state, phrase('withdrawal_unclear')),
  ...handOff(state, 'needs_review'),
];
