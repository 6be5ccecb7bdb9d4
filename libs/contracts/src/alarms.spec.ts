import { alarmIn } from './alarms';

const lines = (text) => text.split('|').map((line) => line.trim());
const PRODUCTS = [
  'Fire pit',
  'Smoke grey hoodie',
  'Shock absorber',
  'Gas grill',
  'Girl on Fire poster',
  'Battery pack',
  '++',
];

describe.each([
  [
    'harm',
    `it burned my hand | I cut my finger on the rim | the lid sliced my son's thumb | my daughter came out in a rash |
    it made me ill | we were both sick after eating it | the plug gave me a shock | it shocked me twice | it is on fire |
    it won't stop smoking | sparks flew out | the cable melted | it gets too hot to touch | the battery pack is leaking |
    smells of burning plastic | I can smell gas | the gas grill is leaking | my baby nearly choked | glass in the jam |
    the shelf almost hit my head | luckily nobody was hurt | nobody was hurt, but it caught fire | the fire pit exploded |
    we ended up in A&E | the candle burned my table | too small, and my heels are bleeding | the chair collapsed under me |
    he got his finger caught in the hinge | the ladder snapped while I was on it | I was not hurt but could have been |
    it burnt me and I will sue you | my face went all red | the case is swollen | it hurt my son, and it is too small |
    it gave me a zap | I stepped on a shard | she trod on the broken glass | a piece went in my eye`,
  ],
  [
    'legal',
    `you'll hear from my solicitor | see you in court | I'll sue | I am filing a charge-back | I'll dispute the charge |
    refund me or I'll call my bank | I opened a PayPal case | I'm going to Trading Standards | ill take this up with my bank |
    delete my account or I go to the ombudsman`,
  ],
  [
    'data_request',
    `delete my account | please close my customer account | erase all of my personal data | this is a GDPR request |
    I want my account deleted | what information do you hold about me? | send me a copy of my data | remove me from your database`,
  ],
  [
    undefined,
    `the fire pit is late | my smoke grey hoodies are torn | wrong shock absorber | it won't fire up | when I fire it up it beeps |
    the cut of the jacket is odd | sick of waiting | I was shocked | the candle burns unevenly | shoes hurt my toes, too small |
    for the tennis court | nobody was hurt | no smoke or sparks, it just stopped | I'll wait | ok ill send it back |
    the glass arrived broken | my bank shows two charges | cancel the order on my account | don't close my account | Thanks, Sue |
    someone stood on the box, one glass is broken | it was stepped on and the glass broke | the lamp I got in my hands is broken |
    please zap my order`,
  ],
])('the alarm is %s', (alarm, texts) => {
  it.each(lines(texts))('in "%s"', (text) => expect(alarmIn(text, PRODUCTS)).toBe(alarm));
});

it('spares a product name only when it is given', () => expect(alarmIn('the fire pit is late')).toBe('harm'));
