// What the customer wants done, where their words or an offer say so.
import { WISHES, unitsOf, type Claim, type Offer, type Wish } from '@redress/contracts';
import { isRequest } from './reading/clauses';
import { withSubject, type Issue } from './reading/issues';
import { asWish } from './subjects';

export const wishesIn = (issues: readonly Issue[]): Wish[] => [
  ...new Set(issues.flatMap(({ subjects }) => subjects.flatMap((subject) => asWish(subject) ?? []))),
];

/**
 * The one wish that a plain issue states. "The new one is broken" and "it was a replacement" state none, so the wish
 * needs a clause of its own that asks for it, unless it is all that an answer says.
 */
export function wishStatedIn(issue: Issue, isAnswer: boolean): Wish | undefined {
  const [wish, ...others] = wishesIn([issue]);
  const own = withSubject(issue.clauses).filter(({ subjects }) => subjects.every(asWish));
  const isAskedFor = own.some((clause) => isRequest(clause) || (isAnswer && !clause.tags.includes('got')));
  return isAskedFor && others.length === 0 && !issue.tags.includes('refund') ? wish : undefined;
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
