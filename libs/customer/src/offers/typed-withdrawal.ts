// Looser than the reading of a yes, because the two mistakes differ: a wrong withdrawal moves no money, and reaches a person.
const WITHDRAWALS = [
  /\b(withdraw|retract|revoke|take back my)\b/,
  /\b(cancel|stop|undo|forget|call off|scrap)( about)? (the|my|that|this) (refund|return|approval|consent)\b/,
  /\b(dont|do not|no longer) (want|need) (to (return|send)|(the|a|that) (refund|return))\b/,
  /\b(dont|do not) (refund|go ahead)\b/,
  /\b(ill|i will|id rather|i would rather|want to|like to|decided to|going to) (just )?keep\b/,
  /\b(im|i am) keeping\b/,
];

/** Whether a customer whose approval can still be withdrawn is taking it back. A question never is. */
export function takesApprovalBack(text: string): boolean {
  const plain = text.toLowerCase().replace(/['’]/g, '').replace(/\s+/g, ' ');
  return !plain.includes('?') && WITHDRAWALS.some((phrase) => phrase.test(plain));
}
