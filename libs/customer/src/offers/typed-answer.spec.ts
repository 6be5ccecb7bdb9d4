import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { aQuote } from '@redress/testing';
import { readAnswer } from './typed-answer';

const lines = (text) => text.split('|').map((line) => line.trim());

it.each(
  lines(`yes | Yes please | YES! | ok, go ahead | Sure, thanks. | that’s fine | Great, do it | yes, that's right | y |
    please go ahead | ok do it thanks | yesss | yes 👍 | 👍🏽 ok | yes please :) | I accept the offer | Yes - go ahead |
    go ahead with the refund | yes, I'd like the refund | Sounds good to me | yep, no problem | yeah sure`),
)('reads "%s" as a yes', (text) => expect(readAnswer(text)).toBe('yes'));

it.each(
  lines(`no | No, thanks | don't do it | absolutely not | of course not | nooo | n | please don't go ahead |
    I don't accept the offer | I'll pass, thank you | that's not acceptable`),
)('reads "%s" as a no', (text) => expect(readAnswer(text)).toBe('no'));

it.each(
  lines(`yes? | yes if it is 100 | yes but to my other card | ok... | ok… | ok . . . | yes no | not sure | no, go ahead |
    don't, go ahead | thanks | yesterday | yes 👎 | yes 🙄 | sure 🙃 | 👍 | no problem | yeah right | yeah, right |
    sure, whatever | yeah yeah | oh, sure | suuure | okaaay | "yes" | 'yes' | hmm ok | ok I guess | yes and |
    yes tomorrow | is that ok | is it fine | do I accept | would that work | can you do it | ok wait | yes, not now |
    I want to confirm | ok send me a replacement | yes :( | great | that's right | ok I will |
    it's ok, thanks | I am okay, thanks | I'm all right, thank you | please confirm | y do that`),
)('reads "%s" as unclear', (text) => expect(readAnswer(text)).toBe('unclear'));

const item = (name, quantity = 1) => ({ sku: name, name, quantity, amount: 1000 });
const OFFERS = {
  refund: aQuote({ orderId: 'ORD-1001' }),
  return: aQuote({ reason: 'CHANGED_MIND', returnRequired: true }),
  cancel: aQuote({ reason: 'CANCEL', orderId: '#1001' }),
  late: aQuote({ reason: 'LATE_DELIVERY', items: [], amount: 740 }),
  duplicate: aQuote({ reason: 'DUPLICATE_CHARGE', items: [], orderId: undefined, shipping: 0 }),
  several: aQuote({
    items: [item('Blue mug', 4), item('Case for iPhone')],
    amount: 120000,
    currency: 'GBP',
    shipping: 0,
  }),
  alike: aQuote({ items: [item('Blue mug'), item('Red mug')] }),
};

describe.each([
  [
    'refund',
    `yes, refund the $86.40 for the earbuds to my original payment method | Yes—86.40 USD, thanks |
      ok refund the wireless earbuds and shipping from order ORD-1001 | I accept the $86.40`,
    `yes, refund $86.41 | yes refund $186.40 | yes refund $86 | yes refund £86.40 | yes refund 86.400 | yes, AMOUNT |
      yes for order ORD-10011 | yes for ORD-1001-2 | yes refund 2 earbuds | yes refund the earbud | yes refund the lamp |
      yes send me the earbuds | yes, I want the earbuds | yes refund it to my gift card | yes to my PayPal |
      yes if it is $86.40 | yes, $86.40? | yes cancel it | yes process the return | yes refund the shipping |
      yes refund the order | $86.40 | no, refund the $86.40 | yes refund the earbuds and the lamp`,
  ],
  [
    'cancel',
    'yes cancel it | please cancel the order | Yes, cancel order #1001 and refund me | go ahead with the cancellation',
    `cancel that | no, cancel it | cancel | cancel it | ok cancel that | don't cancel the order | y cancel the order |
      yes cancel the refund | cancel order 1002 | cancel the other order | cancel the order if it is late |
      yes send it | ok send it | yes I want it | I'll take it`,
  ],
  [
    'return',
    "Yes, please go ahead and process the return | yes, I'll send them back | ok return the earbuds",
    'yes cancel the return | yes, but no return | yes return the earbuds for an exchange',
  ],
  ['late', 'yes refund the delivery fee', 'yes refund the earbuds | yes refund $86.40'],
  ['duplicate', 'yes refund the duplicate charge', 'yes refund both charges'],
  [
    'several',
    'yes refund the mugs and the case | ok, refund £1,200 for the case and all four blue mugs',
    `yes refund the mugs | yes refund the mug and the case | yes refund 3 mugs and the case | yes refund the mugs and the mugs |
      yes refund the mugs and the cases | yes refund the mugs and the iphone | yes refund the red mugs and the case |
      yes refund the mugs and the case and shipping | ok refund the mugs, thanks for the case`,
  ],
  [
    'alike',
    'yes refund the red mug and the blue mug',
    'yes refund the mug | yes refund the red mug and the mug',
  ],
])('to the "%s" offer', (kind, consents, others) => {
  it.each(lines(consents))('reads "%s" as a yes', (text) =>
    expect(readAnswer(text, OFFERS[kind])).toBe('yes'),
  );
  it.each(lines(others))('reads "%s" as unclear', (text) =>
    expect(readAnswer(text, OFFERS[kind])).toBe('unclear'),
  );
  it('still reads a no', () => expect(readAnswer('no thanks', OFFERS[kind])).toBe('no'));
});

it('reads "cancel that" as a no to any other offer', () =>
  expect(readAnswer('cancel that', OFFERS.refund)).toBe('no'));

const data = process.env.REDRESS_TEST_DATA;

(data ? describe : describe.skip)('on public utterances (needs REDRESS_TEST_DATA)', () => {
  const labelled = (...labels) =>
    readdirSync(join(data, 'utterances'))
      .flatMap((file) =>
        readFileSync(join(data, 'utterances', file), 'utf8')
          .trim()
          .split('\n'),
      )
      .map((line) => JSON.parse(line))
      .filter(({ label }) => labels.includes(label))
      .map(({ text }) => text);
  const consents = (texts, offer?) => texts.filter((text) => readAnswer(text, offer) === 'yes');

  it.each(['none', ...Object.keys(OFFERS)])('takes no refusal or doubt for consent (offer: %s)', (kind) => {
    const texts = labelled('no', 'maybe', 'rejection');
    expect(texts.length).toBeGreaterThan(500);
    expect(consents(texts, OFFERS[kind])).toEqual([]);
  });

  it.each([
    ['yes', 0.3],
    ['confirmation', 0.2],
  ])('accepts the plainer "%s" lines', (label, share) => {
    const texts = labelled(label);
    expect(consents(texts).length / texts.length).toBeGreaterThan(share);
  });
});
