// Lower case, with no apostrophes. A phrase never reaches across punctuation, so "don't, go ahead" is no plain no.
import { isShopStep, planOf, type Offer, type ShopStepKind, type StepKind } from '@redress/contracts';

const list = (phrases: string): string[] =>
  phrases.split(',').map((phrase) => phrase.trim().replace(/\s+/g, ' '));

const each = (starts: string, ends: string): string[] =>
  list(starts).flatMap((start) => list(ends).map((end) => `${start} ${end}`));

const THAT_IS = 'thats, that is, its, it is, this is, thatll be, that will be, thatd be, that would be';
const THAT_SOUNDS = 'sounds, looks, that sounds, that looks, this looks, it sounds, it looks, that seems';
const THE_OFFER =
  'it, that, this, the offer, this offer, your offer, the refund, a refund, my refund, the money back';

/** These words agree, and also end a conversation. */
export const ACKNOWLEDGEMENTS = list(
  'ok, okay, okey, okie, okey dokey, okie dokie, alright, alrighty, all right',
);

export const PLEASANTRIES =
  list(`great, good, very good, all good, lovely, wonderful, excellent, awesome, brilliant,
  fantastic, cool, fine, perfect, no problem, no worries`);

export const YES = [
  ...ACKNOWLEDGEMENTS,
  ...list(`yes, y, yeah, yeh, yeap, yep, yup, yea, yah, ya, aye, sure,
    sure thing, for sure, certainly, absolutely, definitely, of course, agreed, agree,
    i agree, accept, accepted, i accept, approve, approved, i approve, confirm, confirmed, i confirm, i consent,
    go ahead, go for it, do it, do that, do so, please do, proceed, lets do it, lets do that, lets do this, lets go ahead,
    lets proceed, that works, thats fine, that is fine, works for me, fine by me, fine with me, ok by me, ok with me, okay with me, affirmative, by all means, you bet,
    deal, its a deal, gladly, happy with that, im happy with that, i am happy with that, im fine with that,
    im ok with that, im okay with that, i am ok with that, i am okay with that, that will do, thatll do, that will work, that would work`),
  ...each(THAT_IS, 'great, perfect, awesome, acceptable, yes, a yes, a definite yes, affirmative, confirmed'),
  ...each(
    'thatd be, that would be, thatll be, that will be',
    'fine, ok, okay, good, nice, lovely, wonderful, fantastic',
  ),
  ...each('i said, i say, my answer is, the answer is, my response is', 'yes'),
  ...each(THAT_SOUNDS, 'good, great, fine, perfect, fair'),
  ...each('ill take, i will take, accept, i accept, approve, i approve, confirm, i confirm', THE_OFFER),
  ...each('you can, you may', 'go ahead, proceed'),
  ...each('id like to, i would like to, i want to, happy to, im happy to', 'accept, go ahead, proceed'),
];

/** Harmless beside a yes, and no answer on their own. */
export const WITH_YES = [
  ...PLEASANTRIES,
  ...list(`correct, refund it, indeed, exactly, you got it, id like that, i do, i would, it is, now, right away, asap,
    as soon as possible, from me, to me, for me, with me, by me, refund me, send it, youre right, you are right,
    youre correct, you are correct`),
  ...each('with, to, id like, i would like, i want, process, issue, send, send me', THE_OFFER),
  // Alone, "it's ok" is as often a polite no.
  ...each(
    THAT_IS,
    'ok, okay, fine, alright, all right, good, right, correct, true, accurate, it, fair, lovely, wonderful, helpful, what i want',
  ),
];

/** These words may ask for the goods, which is the opposite of cancelling them. */
export const MAYBE_OF_GOODS = each(
  'send, send me, process, issue, i want, id like, i would like, ill take, i will take',
  'it, that, this',
);

export const NO = [
  ...list(`no, n, nope, nah, naw, no way, no deal, not interested, im not interested, i am not interested, decline,
    declined, i decline, i refuse, reject, rejected, i reject, i disagree, dont, do not, absolutely not, definitely not,
    certainly not, of course not, id rather not, i would rather not, id prefer not to, never mind, nevermind, stop,
    cancel that, i withdraw, negative, ill pass, i will pass, not acceptable, unacceptable, i dont, i do not`),
  ...each('i dont, i do not', 'agree, accept, approve, consent'),
  ...each('dont, do not', 'do it, do that, go ahead, proceed, refund it, refund me'),
  ...each(
    'i dont want, i do not want, i dont accept, i do not accept, i decline, i reject, i refuse',
    THE_OFFER,
  ),
  ...each('thats, that is, this is', 'not ok, not okay, not acceptable, unacceptable, a no'),
];

export const COURTESY =
  list(`please, pls, plz, thanks, thank you, thankyou, thank u, thx, ty, cheers, many thanks,
  thanks so much, thanks very much, thank you so much, thank you very much, thanks again, thanks for your help,
  thanks for the help, thank you for your help, thank you for the help, much appreciated, i appreciate it,
  appreciate it, thanks a lot, kindly, and, oh, then, sir, madam, maam, hi, hello, hey, hi there, hello there,
  hi team, hello team, dear team, good morning, good afternoon, good evening, regards, kind regards, best regards,
  thanks in advance`);

/** Made of harmless words, and often sarcasm or a question. */
export const DOUBTFUL = list(
  'yeah yeah, yea yea, ya ya, sure sure, oh sure, oh great, oh wonderful, oh perfect, please confirm, kindly confirm, y do, y go, y accept, y proceed, y cancel, y refund, y return, y process',
);

const THE_ORDER =
  'the order, my order, this order, that order, the whole order, the entire order, ORDER, my ORDER, the ORDER';
const THE_RETURN = 'the return, my return, this return';
const I_WANT_TO = 'i want to, id like to, i would like to, you can';

const RESTATES_REFUND = [
  ...each(
    'refund, refund me, send, send me, process, issue, for, of, with, to',
    'AMOUNT, the AMOUNT, my AMOUNT',
  ),
  ...each('process, issue, with, to, for', 'the AMOUNT refund, the refund, my refund'),
  ...each('refund, for', 'ITEMS'),
  ...each('for, from, on', 'ORDER, my ORDER'),
  ...each(
    'to my, to the, back to my, back to the, refund to my, refund to the, on my, on the',
    'original payment method, original payment, original form of payment, original card, same card',
  ),
  ...list('AMOUNT, refund, refund them, refund my money'),
];

type Restatements = Record<'yes' | 'withYes', string[]>;

const RESTATES_STEP: Record<Exclude<StepKind, ShopStepKind>, Restatements> = {
  cancel: {
    yes: each(`cancel, ${each(I_WANT_TO, 'cancel').join()}`, THE_ORDER),
    // Alone, "cancel it" may mean the offer.
    withYes: [
      ...list(
        'cancel, cancel it, cancel ITEMS, you can cancel it, i want to cancel it, id like to cancel it',
      ),
      ...each('with, to, process', 'the cancellation'),
      ...each('with cancelling, with canceling', `it, ${THE_ORDER}`),
    ],
  },
  await_return: {
    yes: each('process, start, submit, set up, accept, i accept, approve, i approve, i confirm', THE_RETURN),
    withYes: [
      ...each('with, to', THE_RETURN),
      ...each(
        `return, with returning, ill return, i will return, ${each(I_WANT_TO, 'return').join()}`,
        'it, them, ITEMS',
      ),
      ...each('ill send, i will send, ill post, i will post, ill ship', 'it back, them back, ITEMS back'),
      'of ITEMS',
    ],
  },
  refund: {
    yes: each('accept, i accept, approve, i approve', 'AMOUNT, the AMOUNT, the AMOUNT refund'),
    withYes: RESTATES_REFUND,
  },
};

const naming = (names: string, verbs: string[]): Restatements => ({
  yes: each('accept, i accept, approve, i approve, i confirm, ill take, i will take', names),
  withYes: [...list(names), ...each('with, to, process, id like, i would like, i want', names), ...verbs],
});

const GOODS = 'it, them, ITEMS';
const A_REPLACEMENT = 'the replacement, a replacement, replacement, a new one, another one';
const THE_CREDIT =
  'store credit, the store credit, the credit, AMOUNT store credit, AMOUNT in store credit, the AMOUNT store credit';

/** An exchange and a reshipment have the same steps, and a yes to one is no yes to the other. */
const RESTATES_REMEDY: Record<NonNullable<Offer['remedy']>, Restatements> = {
  exchange: naming('the exchange, an exchange, exchange', each('exchange, swap', GOODS)),
  reshipment: naming(A_REPLACEMENT, [
    ...each('replace, resend', GOODS),
    ...each('send, send me, ship', A_REPLACEMENT),
  ]),
  store_credit: naming(THE_CREDIT, each('give me, issue', THE_CREDIT)),
  order_edit: naming('the change', ['make the change', ...each('change, update', `it, ${THE_ORDER}`)]),
  address_change: naming('the change, the new address, that address', [
    'make the change',
    ...each('change, update', 'it, the address, my address'),
  ]),
};

function restatementsOfRemedy(offer: Offer, { yes, withYes }: Restatements): Restatements {
  const { returnRequired, amount, remedy, sends = [] } = offer;
  return {
    yes,
    withYes: [
      ...withYes,
      // Alone, a yes to the return may hope for a refund.
      ...(returnRequired ? RESTATES_STEP.await_return.withYes : []),
      ...(amount > 0 ? each('refund, refund me', 'the difference, AMOUNT, the AMOUNT') : []),
      ...(remedy === 'order_edit' && sends.length === 0 ? each('remove', GOODS) : []),
    ],
  };
}

/** The phrases that say what this offer does. Capitals stand for its own amount, order and items. */
export function restatementsOf(offer: Offer): Restatements {
  const { reason, shipping, remedy } = offer;
  if (remedy) return restatementsOfRemedy(offer, RESTATES_REMEDY[remedy]);
  const steps = planOf(offer).flatMap((step) => (isShopStep(step) ? [] : RESTATES_STEP[step.kind]));
  const yes = steps.flatMap((step) => step.yes);
  const withYes = steps.flatMap((step) => step.withYes);
  if (shipping > 0) withYes.push(...each('refund ITEMS, for ITEMS', 'and shipping, and the shipping'));
  if (reason === 'LATE_DELIVERY')
    withYes.push(...each('refund the, for the', 'delivery fee, shipping fee, shipping'));
  if (reason === 'DUPLICATE_CHARGE')
    withYes.push(...each('refund the, for the', 'duplicate, duplicate charge, second charge, extra charge'));
  return { yes, withYes };
}
