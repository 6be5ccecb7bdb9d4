import { SOMETHING_ELSE, type Wish } from '@redress/contracts';
import { phrase } from '../templates/phrase';
import { menuOf } from './choices';
import type { Statement } from './framing';

/** The other remedies stand in an aside, so that the offer's question stays last and a "yes" answers only that. */
export function withAlternatives(offer: Statement, wishes: readonly Wish[]): Statement {
  if (wishes.length === 0) return offer;
  const choices = wishes
    .map((wish, place) => phrase('alternative', { number: place + 1, label: phrase(`wish_${wish}`) }))
    .reduce((first, rest) => phrase('alternatives_joined', { first, rest }));
  return {
    ...offer,
    body: [...offer.body, phrase('offer_alternatives', { choices, number: wishes.length + 1 })],
    menu: menuOf('wish', [...wishes.map((wants) => ({ wants })), SOMETHING_ELSE], []),
  };
}
