import { TOPIC_OF_REASON, type Framing } from '@redress/contracts';
import { writesUnverified, type Case, type CaseRemedy } from '../cases/case';
import { answered, worded } from '../conversations/turns';
import type { CustomerEvent } from '../events';
import { handOff } from '../tickets/handoff';
import { framed } from '../wording/framing';
import { offerWithChoices } from '../wording/offers';
import { offerAgain } from './proposals';

/** A first unclear answer gets the offer again, a second gets it with choices, and a third gets a person. */
export function onUnclearAnswer(
  state: Case,
  remedy: CaseRemedy,
  turn: number,
  framing?: Framing,
): CustomerEvent[] {
  const { quote, basis, unclearAnswers } = remedy;
  if (unclearAnswers >= 2) return handOff(state, 'not_understood', { topic: TOPIC_OF_REASON[quote.reason] });
  const noted = answered(state, turn, { unclearAbout: quote.id });
  if (unclearAnswers === 0 || writesUnverified(state)) return [offerAgain(state, remedy, framing), noted];
  const statement = offerWithChoices(quote, basis);
  return [
    worded(state, 'agent', framed(statement, framing), { showsOffer: quote.id, menu: statement.menu }),
    noted,
  ];
}
