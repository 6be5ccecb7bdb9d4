// What the customer wants done, where their words or an offer say so.
import { WISHES, unitsOf, type Claim, type Offer, type Wish } from '@redress/contracts';
import { has, isRequest } from './reading/clauses';
import type { Passage } from './reading/passages';
import { asWish } from './subjects';

export const wishesIn = ({ subjects }: Passage): Wish[] => subjects.flatMap((each) => asWish(each) ?? []);

/**
 * The one wish that plain words state. "The new one is broken" and "it was a replacement" state none, so the wish
 * needs a clause of its own that asks for it, unless it is all that an answer says.
 */
export function wishStatedIn(said: Passage, isAnswer: boolean): Wish | undefined {
  const [wish, ...others] = wishesIn(said);
  const own = said.clauses.filter(({ subjects }) => subjects[0] && subjects.every(asWish));
  const isAskedFor = own.some((clause) => isRequest(clause) || (isAnswer && !has(clause, 'got')));
  return isAskedFor && others.length === 0 && !has(said, 'refund') ? wish : undefined;
}

/** An edit is known by what it puts on the order, whatever wish it names. */
export function wishOf({ reason, wants, exchangeFor }: Claim): Wish {
  return (reason === 'CHANGE_ORDER' ? undefined : wants) ?? (exchangeFor ? 'exchange' : 'refund');
}

/** The claim that an offer answers. */
export function claimBehind({ reason, orderId, items, remedy, sends = [] }: Offer): Claim {
  const isSwap = remedy !== 'reshipment' && sends.length > 0;
  return {
    reason,
    orderId,
    items: unitsOf(items),
    wants: WISHES.find((wish) => wish === remedy),
    exchangeFor: isSwap ? unitsOf(sends) : undefined,
  };
}
