import { readAnswer } from '../offers/typed-answer';
import { newWordsIn } from './new-words';

const OFFER = 'I can cancel order 1001. Shall I go ahead?';
const GMAIL = 'On Mon, 3 Mar 2025 at 10:02, Shop <help@shop.example> wrote:';

it.each([
  ['Gmail', `${GMAIL}\n> ${OFFER}\n>\n> Thanks`],
  ['wrapped Gmail', `On Mon, Mar 3, 2025 at 10:02 AM Shop <\nhelp@shop.example> wrote:\n\n> ${OFFER}`],
  ['unmarked Gmail', `${GMAIL}\n${OFFER}`],
  ['German Gmail', `Am Mo., 3. März 2025 um 10:02 Uhr schrieb Shop <help@shop.example>:\n> ${OFFER}`],
  ['Apple Mail', `Sent from my iPhone\n\n> On 3 Mar 2025, at 10:02, Shop wrote:\n>\n> ${OFFER}`],
  ['Outlook', `${'_'.repeat(32)}\nFrom: Shop\nSent: Monday\nTo: Jo\nSubject: Order\n\n${OFFER}`],
  ['old Outlook', `-----Original Message-----\nFrom: Shop\n\n${OFFER}`],
  ['a Gmail forward', `---------- Forwarded message ---------\nFrom: Shop\n\n${OFFER}`],
  ['an Apple forward', `Begin forwarded message:\n\nFrom: Shop\nSubject: Order\n\n${OFFER}`],
  ['an app', 'Get Outlook for iOS<https://aka.ms/o0ukef>'],
  ['a phone', 'Sent from my Samsung Galaxy smartphone.'],
  ['a name', '-- \nJo Müller'],
  ['a card', 'Kind regards,\nJo Lee\nReturns Manager | Acme Ltd\nT: +44 20 7946 0000\njo@acme.example'],
  ['a disclaimer', 'Best,\nJo\n\nThis email is confidential. If it is not for you,\ndelete it.'],
])('drops what %s adds', (_, tail) => {
  for (const gap of ['\n', '\n\n', '\r\n\r\n']) expect(newWordsIn(`Yes${gap}${tail}`)).toBe('Yes');
  expect(newWordsIn(tail)).toBe('');
});

it.each([
  ['Yes\n\nRegards,\nJo\nPS only if it is the full amount', 'Yes\n\nPS only if it is the full amount'],
  ['Yes\n--\nJo\nthe lid is cracked too', 'Yes\nthe lid is cracked too'],
  ['Yes\nSent from my iPhone\nbut to my other card', 'Yes\nbut to my other card'],
  ['It broke\nBest,\nJo\nOrder 1001', 'It broke\nOrder 1001'],
  [`${GMAIL}\n> ${OFFER}\n\nNo, leave it`, 'No, leave it'],
  [`Yes\n${GMAIL}\n> ${OFFER}\nbut not today`, 'Yes\nbut not today'],
  ['Thanks,\nDana', 'Thanks,'],
])('keeps what is meant in %j', (text, words) => expect(newWordsIn(text)).toBe(words));

it.each([
  'Thanks,\nthe mug arrived broken',
  'Cheers\nWhere is my parcel?',
  'Two things broke:\n- Mug\n- Desk Lamp',
  'Thanks\n- Mug\n- Desk Lamp',
  'Yes\nThanks,\nStore Credit Please',
  'Ok\nThanks\nNo',
  'Sent from your warehouse with no padding',
  'Sent from my phone so sorry for typos, the mug broke',
  'On Monday your colleague wrote:\nit is on its way\nIt is not.',
  'From: Jo <jo@home.example>\nMessage: my mug broke',
  '>30 days and still nothing',
])('leaves %j whole', (text) => expect(newWordsIn(text)).toBe(text));

it.each([
  'Hi,\nYes please.\nThanks,\nDana',
  'Hi Sam,\n\nYes please. Thanks, Dana',
  'Good morning,\nGo ahead.\n\nKind regards, Dana Lee',
])('leaves a yes of %j', (text) => expect(readAnswer(newWordsIn(text))).toBe('yes'));

const HOSTILE = ['\n', ' ', '>', '-', 'a\n', 'A ', 'On ', ' on at', 'From: <', 'Op \n', 'Thanks, ', '@:\n'];

it.each([...HOSTILE, `2025${' on at'.repeat(25)}:\n`, `01.01.2025${'1'.repeat(145)}:\n`])(
  'is quick on a flood of %j',
  (piece) => {
    const start = performance.now();
    newWordsIn(`Best,\n${piece.repeat(4000).slice(0, 4000)}:`);
    expect(performance.now() - start).toBeLessThan(250);
  },
);
