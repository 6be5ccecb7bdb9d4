// Consent moves money, so this accepts only what it fully recognises: every word must belong to a phrase
// below. One unknown word, number or question mark makes the answer unclear, and the offer is shown again.

const YES = `yes, yeah, yep, yup, yea, yah, aye, ok, okay, okey, sure, sure thing, certainly, absolutely, definitely,
  of course, alright, all right, agreed, agree, i agree, accept, accepted, i accept, approve, approved, i approve,
  confirm, confirmed, i confirm, i consent, go ahead, go for it, do it, do that, please do, proceed, lets do it,
  sounds good, that sounds good, sounds great, that works, works for me, that works for me, thats fine, that is fine,
  fine by me, ill take it, i will take it, ill take the refund, that would be great, affirmative, by all means`;

const NO = `no, nope, nah, no way, not interested, im not interested, decline, declined, i decline, i refuse, reject,
  i disagree, i dont agree, i do not agree, i dont accept, i do not accept, dont, do not, dont do it, dont do that,
  i dont want it, i do not want it, i dont want that, i dont want a refund, i do not want a refund, absolutely not,
  definitely not, certainly not, of course not, id rather not, never mind, nevermind, stop, cancel that, i withdraw,
  negative`;

/** Harmless beside a yes, and no answer on their own. */
const WITH_YES = `great, perfect, good, fine, lovely, correct, thats right, thats correct, thats great, refund it,
  refund me, with the refund, the refund, the offer, it, that, i do, i would, id like that, now`;

const COURTESY =
  'please, pls, plz, thanks, thank you, thx, ty, cheers, so much, very much, a lot, and, oh, then';

const PHRASES = Object.entries({ yes: YES, no: NO, withYes: WITH_YES, courtesy: COURTESY })
  .flatMap(([kind, list]) => list.split(',').map((phrase) => ({ kind, words: phrase.trim().split(/\s+/) })))
  .sort((a, b) => b.words.length - a.words.length);

export type TypedAnswer = 'yes' | 'no' | 'unclear';

export function readAnswer(text: string): TypedAnswer {
  const plain = text.normalize('NFKC').toLowerCase().replace(/['’]/g, '');
  // An ellipsis is hesitation.
  if (/[^a-z\s.,!]|\.\./.test(plain)) return 'unclear';
  const kinds = kindsOfPhrases(plain.split(/[\s.,!]+/).filter((word) => word !== ''));
  kinds?.delete('courtesy');
  if (kinds?.has('no')) return kinds.size === 1 ? 'no' : 'unclear';
  return kinds?.has('yes') ? 'yes' : 'unclear';
}

/** Answers nothing if some word is in no phrase. */
function kindsOfPhrases(words: string[]): Set<string> | undefined {
  const kinds = new Set<string>();
  for (let at = 0; at < words.length;) {
    const phrase = PHRASES.find((each) => each.words.every((word, i) => words[at + i] === word));
    if (!phrase) return undefined;
    kinds.add(phrase.kind);
    at += phrase.words.length;
  }
  return kinds;
}
