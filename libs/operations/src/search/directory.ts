import type { Profile } from '@redress/contracts';

/** The letters that lose no mark when they are taken apart. */
const PLAIN_LETTERS: Partial<Record<string, string>> = {
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
};

/** Text as people type it into a search box: with no capitals, accents or apostrophes. */
const folded = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}'’]/gu, '')
    .replace(/[ßøłđæœı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

const wordsOf = (text: string): string[] => folded(text).match(/[\p{L}\p{N}]+/gu) ?? [];

/** These scripts put no spaces between the parts of a name. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}]/u;

const EMAIL = /[^\s<>(),;:"]*@[^\s<>(),;:"]*/;

/** Customers by name and email address. It is kept in memory only, so nothing personal is on a disk in the clear. */
export class Directory {
  /** One short string for each customer, which a search simply scans: their words, and then their address. */
  private readonly entries = new Map<string, string>();

  record(customerId: string, profile?: Pick<Profile, 'name' | 'email'>): void {
    if (!profile) this.entries.delete(customerId);
    else
      this.entries.set(
        customerId,
        ['', ...wordsOf(`${profile.name} ${profile.email}`), `\n${folded(profile.email)}\n`].join(' '),
      );
  }

  has(customerId: string): boolean {
    return this.entries.has(customerId);
  }

  /** Every word that was typed must begin one of the customer's. Those who have each word whole come first. */
  find(query: string, most: number): string[] {
    const email = EMAIL.exec(folded(query))?.[0];
    const words = wordsOf(query);
    const starts = email
      ? [email.startsWith('@') ? email : `\n${email}`]
      : words.map((word) => (UNSPACED.test(word) ? word : ` ${word}`));
    const wholes = starts.map((start) => start + (email ? '\n' : ' '));
    const [exact, others]: [string[], string[]] = [[], []];
    for (const [customerId, entry] of starts.length > 0 ? this.entries : []) {
      if (!starts.every((start) => entry.includes(start))) continue;
      const matches = wholes.every((whole) => entry.includes(whole)) ? exact : others;
      if (matches.length < most) matches.push(customerId);
    }
    return [...exact, ...others].slice(0, most);
  }
}
