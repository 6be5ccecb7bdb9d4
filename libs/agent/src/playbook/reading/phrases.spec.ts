import { PHRASES, PRONOUN_WORDS, SILENT_WORDS } from './phrases';

describe('the lexicon', () => {
  it('holds no phrase that could never match', () => {
    const isDropped = (word) => SILENT_WORDS.has(word) || (PRONOUN_WORDS.has(word) && word !== 'it');
    expect(PHRASES.filter(({ words }) => words.length === 0 || words.some(isDropped))).toEqual([]);
  });

  it('gives no phrase two meanings', () => {
    const tags = new Map(PHRASES.map(({ words, tag }) => [words.join(' '), tag]));
    expect(PHRASES.filter(({ words, tag }) => tags.get(words.join(' ')) !== tag)).toEqual([]);
  });
});
