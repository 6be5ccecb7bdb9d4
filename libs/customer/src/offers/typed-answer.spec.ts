import { readAnswer } from './typed-answer';

it.each(['yes', 'Yes please', 'YES!', 'ok, go ahead', 'Sure, thanks.', 'that’s fine', 'Great, do it'])(
  'reads "%s" as a yes',
  (text) => expect(readAnswer(text)).toBe('yes'),
);

it.each(['no', 'No, thanks', "don't do it", 'absolutely not', 'of course not'])(
  'reads "%s" as a no',
  (text) => expect(readAnswer(text)).toBe('no'),
);

it.each([
  'yes?',
  'yes if it is 100',
  'yes but to my other card',
  'ok...',
  'yes no',
  'not sure',
  'no, go ahead',
  'thanks',
  'yesterday',
  'yes 👎',
  'no problem',
])('reads "%s" as unclear', (text) => expect(readAnswer(text)).toBe('unclear'));
