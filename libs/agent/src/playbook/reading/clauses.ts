import type { Order, OrderItem } from '@redress/contracts';
import type { Evidence } from '../../sessions/session';
import { wasReplaced } from '../findings';
import { VAGUE } from './lexicon';
import { SILENT_WORDS, isSubject, phraseAt, type Subject, type Tag } from './phrases';
import { NOT_COME } from './relations';
import { tokensOf, type Token } from './tokens';

/** Goods or a count, as in "2 of the 4 mugs". */
export interface Mention {
  /** The list is empty for "it", "them" or a number alone. */
  items: OrderItem[];
  counts: (number | 'all')[];
  /** "The item" of three is not all of them. */
  isOneItem?: boolean;
}

export interface Clause {
  /** The text is as typed, so that clauses join up to the message again. */
  text: string;
  tags: Tag[];
  /** The subjects, without those that are denied, as in "I don't want to cancel". */
  subjects: Subject[];
  mentions: Mention[];
  orders: Order[];
  /** The clause names goods after other goods, which may be only mentioned, as in "the kettle leaked on the rug". */
  isTangled: boolean;
  hasUnknownWord: boolean;
  /** The clause asks for a fact, as "did you cancel it?" does and "can you cancel it?" does not. */
  inquires: boolean;
}

const SENTENCE_END = /(?<=[.!?;]\s|\n)/;
/** People leave out the comma in "no I want a person", where the "no" denies nothing that follows. */
const CLAUSE_END =
  /(?<=[,:]\s|\s[-–—+]\s)|(?<=^no\s)(?=(?:i|we|just|please|give|get)\b)|(?<=\s)(?=(?:and|but|plus|because|so (?:i|we|please|can))\s)/i;
const INQUIRY =
  /^(?:and |but |so |also )?(?:do|does|did|is|are|was|were|has|have|should|why|what|when|where|which|who)\b(?! not\b)/;
/** How many words after a denial it still denies. */
const DENIAL_REACH = 3;
/** The refund is what the clause tells of, where "refund the late order" asks for one. */
const OF_THE_REFUND = /^\W*(?:\w+ )?(?:(?:my|the|your) refund|refund (?:is|was|has|never|not|still))\b/i;

export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END).filter((each) => each !== '');

export const has = ({ tags }: Pick<Clause, 'tags'>, ...some: Tag[]): boolean =>
  some.some((tag) => tags.includes(tag));

/** The words name the subject only to deny it, as "I don't want to cancel" does. */
export const denies = (said: Pick<Clause, 'tags' | 'subjects'>, subject: Subject): boolean =>
  has(said, subject) && !said.subjects.includes(subject);

export const isQuestion = ({ text, inquires }: Clause): boolean => inquires || text.includes('?');

export const isRequest = (clause: Clause): boolean =>
  isQuestion(clause) || has(clause, 'asking') || /\b(please|pls|plz|needs)\b/i.test(clause.text);

export const textOf = (clauses: readonly Clause[]): string => clauses.map(({ text }) => text).join('');

export function clausesOf(text: string, evidence: Evidence): Clause[] {
  const clausesIn = (sentence: string): Clause[] =>
    sentence.split(CLAUSE_END).map((part) => clauseOf(part, evidence));
  const clauses = sentencesOf(text).flatMap((sentence) => clausesIn(sentence).reduce(withListsJoined, []));
  return evidence.orders.some(wasReplaced) ? clauses.map(withReplacementAsGoods) : clauses;
}

function clauseOf(text: string, evidence: Evidence): Clause {
  const typed = tokensOf(text, evidence);
  const tokens = essentialOf(typed);
  const words = tokens.map(({ word }) => word);
  const clause: Clause = {
    text,
    tags: [],
    subjects: [],
    mentions: [],
    orders: typed.flatMap(({ order }) => order ?? []),
    isTangled: tokens.findLastIndex(({ items }) => items) > words.indexOf('it'),
    hasUnknownWord: typed.some(({ isLoose }) => isLoose),
    inquires: INQUIRY.test(typed.map(({ word }) => word).join(' ')),
  };
  let deniedUpTo = -1;
  let counts: Mention['counts'] = [];
  const mention = ({ items = [], isOneItem }: Partial<Token> = {}): void => {
    clause.mentions.push({ items, counts, isOneItem });
    counts = [];
  };
  for (let at = 0; at < tokens.length;) {
    const { tag, length = 1 } = phraseAt(words, at) ?? {};
    const [first, ...others] = tokens.slice(at, at + length);
    if (tag === 'all') counts.push(...(first?.word === 'both' ? [2, 2] : ['all' as const]));
    else if (!tag && first?.number !== undefined) counts.push(first.number);
    // A count belongs to the goods that follow it, as in "2 mugs" and "2 broken mugs".
    else if (counts.length > 0 && words[tag === 'DEFECTIVE' ? at + length : at] !== 'it') mention();
    for (const token of [first, ...others]) {
      if (token?.word !== 'it') continue;
      if (counts.length === 0 && token.number) counts.push(token.number);
      mention(token);
    }
    if (tag) clause.tags.push(tag);
    if (VAGUE.test(words.slice(at, at + length).join(' '))) clause.tags.push('vague');
    if (tag === 'denial' || (tag === 'hedge' && first?.word === 'not')) deniedUpTo = at + DENIAL_REACH;
    if (tag && isSubject(tag) && at > deniedUpTo)
      clause.subjects.push(NOT_COME.includes(tag) && OF_THE_REFUND.test(text) ? 'refund_status' : tag);
    clause.hasUnknownWord ||= !tag && first?.word !== 'it' && first?.number === undefined;
    at += length;
  }
  if (counts.length > 0) mention();
  // "Another one is cracked" may count one more, and not ask for a replacement.
  if (words.includes('another') && clause.subjects.length > 1) clause.tags.push('more');
  return clause;
}

/** Where a replacement has been sent, the word names that parcel unless the clause asks for something. */
function withReplacementAsGoods(clause: Clause): Clause {
  const subjects = clause.subjects.filter((subject) => subject !== 'replacement');
  const isTold = has(clause, 'replacement') && !has(clause, 'asking') && (subjects[0] ?? has(clause, 'got'));
  return isTold ? { ...clause, subjects, mentions: [...clause.mentions, { items: [], counts: [] }] } : clause;
}

/** Drops the silent words, and makes one "it" of "the lamp order" or "the blue one". "A mug" is one mug. */
function essentialOf(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  tokens.forEach((token, at) => {
    const [last, before] = [kept.at(-1), tokens[at - 1]?.word];
    if (SILENT_WORDS.has(token.word) || (token.word === 'one' && before === 'it')) return;
    if (token.word !== 'it') kept.push(token);
    else if (last?.word === 'it' && !(last.items && token.items))
      kept.splice(-1, 1, { ...token, ...last, isOneItem: [token, last].some((each) => each.isOneItem) });
    else kept.push(token.items && (before === 'a' || before === 'an') ? { ...token, number: 1 } : token);
  });
  return kept;
}

const isOnlyGoods = ({ tags, mentions, hasUnknownWord }: Clause): boolean =>
  mentions.length > 0 && !hasUnknownWord && tags.every((tag) => tag === 'neutral' || tag === 'all');

/** "The lamp and the pot are broken" is one clause, as is "return the lamp and the pot". */
function withListsJoined(clauses: Clause[], next: Clause): Clause[] {
  const last = clauses.at(-1);
  const continues = isOnlyGoods(next) && last && last.mentions.length + last.subjects.length > 0;
  if (!last || !(isOnlyGoods(last) || continues)) return [...clauses, next];
  return clauses.with(-1, {
    ...(continues ? last : next),
    text: last.text + next.text,
    mentions: [...last.mentions, ...next.mentions],
    orders: [...last.orders, ...next.orders],
    isTangled: last.isTangled || next.isTangled,
  });
}
