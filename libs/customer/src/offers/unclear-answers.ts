import { TOPIC_OF_REASON, type CustomerEvent, type Framing } from '@redress/contracts';
import type { Case, CaseRemedy } from '../cases/case';
import { answered, worded } from '../conversations/turns';
import { handOff } from '../tickets/handoff';
import { framed } from '../wording/framing';
import { offerAgain, offerWithChoices } from '../wording/offers';

/** A first unclear answer gets the offer again, a second gets it with choices, and a third gets a person. */
export function onUnclearAnswer(
  state: Case,
  { quote, basis, unclearAnswers }: CaseRemedy,
  turn: number,
  framing?: Framing,
): CustomerEvent[] {
  if (unclearAnswers >= 2) return handOff(state, 'not_understood', { topic: TOPIC_OF_REASON[quote.reason] });
  const statement = unclearAnswers === 0 ? offerAgain(quote, basis) : offerWithChoices(quote, basis);
  return [
    worded(state, 'agent', framed(statement, framing), { showsOffer: quote.id, menu: statement.menu }),
    answered(state, turn, { unclearAbout: quote.id }),
  ];
}
