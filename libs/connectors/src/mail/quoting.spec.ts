import { OWN_SENTENCES } from './letter';
import { replyIn } from './quoting';

const OFFER = 'I can refund 30.00 USD. Shall I go ahead?';
const LETTER = `${OFFER}\n\n${OWN_SENTENCES[0].replace('. ', '.\n')}\nhttps://filter.example/?u=widget_case.html-23case-5Fab`;
const OUTLOOK = `________________________________\nFrom: Shop <help@shop.example>\nSent: Monday, January 4, 2027 10:00\nSubject: Re: Kettle\n\n${LETTER}`;
const MARKED = LETTER.replace(/^/gm, '> ');

it.each([
  ['above a quote with no marks', `2\n\n${OUTLOOK}`, '2'],
  [
    'above a marked quote',
    `2\n\nOn Mon, 4 Jan 2027 at 10:00, Shop <help@shop.example> wrote:\n${MARKED}`,
    '2',
  ],
  ['below a marked quote', `Am 04.01.2027 um 10:00 schrieb Shop:\n\n${MARKED}\n\n2`, '2'],
  ['that ends in a colon', `Look at this:\n${MARKED}`, 'Look at this:'],
  [
    'below a quote with no marks',
    `Hi\n${OUTLOOK}\nIt burnt me`,
    'Hi\n-----Original Message-----\nIt burnt me',
  ],
  [
    'of nothing but a wrapped attribution',
    `On Mon, 4 Jan 2027 at 10:00, Shop support <\nhelp@shop.example> wrote:\n\n${MARKED}`,
    '',
  ],
  ['that holds a link', 'This fails: https://shop.example/widget/case.html#case_1', 'This fails:'],
])('keeps only the new words of a reply %s', (_where, text, words) =>
  expect(replyIn(text, [OFFER, ...OWN_SENTENCES])).toBe(words),
);
