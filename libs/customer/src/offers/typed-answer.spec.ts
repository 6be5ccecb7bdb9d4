import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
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
  const consents = (texts) => texts.filter((text) => readAnswer(text) === 'yes');

  it('takes no refusal or doubt for consent', () => {
    const texts = labelled('no', 'maybe', 'rejection');
    expect(texts.length).toBeGreaterThan(500);
    expect(consents(texts)).toEqual([]);
  });

  it.each([
    ['yes', 0.3],
    ['confirmation', 0.2],
  ])('accepts the plainer "%s" lines', (label, share) => {
    const texts = labelled(label);
    expect(consents(texts).length / texts.length).toBeGreaterThan(share);
  });
});
