import type { Order, OrderItem } from '@redress/contracts';
import type { Evidence } from '../../inquiries/inquiry';
import { SILENT_WORDS, isSubject, phraseAt, type Subject, type Tag } from './phrases';
import { tokensOf, type Token } from './tokens';

/** Goods or a count, as in "2 of the 4 mugs". */
export interface Mention {
  /** Empty for "it", "them" or a number alone. */
  items: OrderItem[];
  counts: (number | 'all' | 'both')[];
  /** It follows "except" or "not". */
  isExcluded: boolean;
  /** It names one unit, as "the mug" and "the item" do. */
  isSingular: boolean;
}

export interface Clause {
  /** As typed, so that clauses join up to the message again. */
  text: string;
  tags: Tag[];
  /** Without those that are denied, as in "I don't want to cancel". */
  subjects: Subject[];
  mentions: Mention[];
  orders: Order[];
  /** Its goods form no list, so some may be only mentioned, as in "the kettle leaked on the rug". */
  isTangled: boolean;
  hasUnknownWord: boolean;
  hasStrangeId: boolean;
  /** It asks for a fact, as "did you cancel it?" does and "can you cancel it?" does not. */
  inquires: boolean;
  isQuestion: boolean;
}

const SENTENCE_END = /(?<=[.!?;]\s|\n)/;
const CLAUSE_END = /(?<=[,:]\s|\s[-–—]\s)|(?<=\s)(?=(?:and|but|plus|because|so (?:i|we|please|can))\s)/i;
const INQUIRY =
  /^(?:and |but |so )?(?:do|does|did|is|are|was|were|has|have|should|why|what|when|where|which|who)\b(?! not\b)/;
const DENIALS = ['not', 'no', 'none', 'neither', 'never', 'nothing', 'without'];
const DENIAL_REACH = 3;
/** The refund is what the clause tells of, where "refund the late order" asks for one. */
const OF_THE_REFUND =
  /^(?:and |but |so |hi )?(?:(?:my|the|your) refund\b|refund (?:is|was|has|never|not|still)\b)/;
const NOT_COME: readonly Subject[] = ['NOT_RECEIVED', 'not_yet', 'LATE_DELIVERY'];

export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END);

export const clausesOf = (text: string, evidence: Evidence): Clause[] =>
  sentencesOf(text).flatMap((sentence) => {
    const parts = sentence.split(CLAUSE_END).map((part) => clauseOf(part, evidence));
    return withListsJoined(parts).map((clause) => ({
      ...clause,
      isTangled: clause.mentions.length > 1 && isTangled(clause.text, evidence),
    }));
  });

/** Only "and", commas and counts stand between the goods of a list, and no "it" or "my order" leads up to one. */
function isTangled(text: string, evidence: Evidence): boolean {
  const parts = text.split(CLAUSE_END).map((part) => essentialOf(tokensOf(part, evidence)));
  const listed = parts.filter((tokens) => tokens.some(({ items }) => items));
  const isJoining = ({ word, number }: Token): boolean =>
    number !== undefined || ['and', 'all', 'both'].includes(word);
  return listed.some((tokens, place) => {
    const at = tokens.findLastIndex(({ items }) => items);
    const [before, after] = [tokens.slice(0, at), tokens.slice(at + 1)];
    return (
      before.some(({ word }) => word === 'it') ||
      (place > 0 && !before.every(isJoining)) ||
      (place < listed.length - 1 && after.length > 0)
    );
  });
}

function clauseOf(text: string, evidence: Evidence): Clause {
  const typed = tokensOf(text, evidence);
  const tokens = essentialOf(typed);
  const words = tokens.map(({ word }) => word);
  const said = typed.map(({ word }) => word).join(' ');
  const clause: Clause = {
    text,
    tags: [],
    subjects: [],
    mentions: [],
    orders: typed.flatMap(({ order }) => order ?? []),
    isTangled: false,
    hasUnknownWord: typed.some(({ isLoose }) => isLoose),
    hasStrangeId: typed.some(({ isStrangeId }) => isStrangeId),
    inquires: INQUIRY.test(said),
    isQuestion: text.includes('?'),
  };
  let counts: Mention['counts'] = [];
  let isExcluded = false;
  const mention = ({ items = [], isSingular = false }: Partial<Token> = {}): void => {
    clause.mentions.push({ items, counts, isExcluded, isSingular });
    counts = [];
  };
  for (let at = 0; at < tokens.length;) {
    const { tag, length = 1 } = phraseAt(words, at) ?? {};
    const [first, ...others] = tokens.slice(at, at + length);
    if (tag === 'all') counts.push(first?.word === 'both' ? 'both' : 'all');
    else if (!tag && first?.number !== undefined) counts.push(first.number);
    // A count belongs to the goods that follow it, as in "2 mugs" and "2 broken mugs".
    else if (
      counts.length > 0 &&
      first?.word !== 'it' &&
      !(tag === 'DEFECTIVE' && words[at + length] === 'it')
    )
      mention();
    for (const token of [first, ...others]) {
      if (token?.word !== 'it') continue;
      if (counts.length === 0 && token.number) counts.push(token.number);
      mention(token);
    }
    const isDenied = words.slice(Math.max(0, at - DENIAL_REACH), at).some((word) => DENIALS.includes(word));
    if (tag) clause.tags.push(tag);
    if (tag && isSubject(tag) && !(isDenied && clause.tags.includes('hedge'))) clause.subjects.push(tag);
    clause.hasUnknownWord ||= !tag && first?.word !== 'it' && first?.number === undefined;
    isExcluded ||= tag === 'except' || (tag === 'hedge' && first?.word === 'not' && words[at + 1] === 'it');
    at += length;
  }
  if (counts.length > 0) mention();
  if (clause.inquires && clause.subjects.length === 0 && words.includes('shipped'))
    clause.subjects.push('order_status');
  if (OF_THE_REFUND.test(said))
    clause.subjects = clause.subjects.map((each) => (NOT_COME.includes(each) ? 'refund_status' : each));
  return clause;
}

/** Drops the silent words, and makes one "it" of "the lamp order" or "the blue one". "A mug" is one mug. */
function essentialOf(tokens: readonly Token[]): Token[] {
  const kept: Token[] = [];
  tokens.forEach((token, at) => {
    const [last, before] = [kept.at(-1), tokens[at - 1]?.word];
    if (SILENT_WORDS.has(token.word) || (token.word === 'one' && before === 'it')) return;
    if (token.word !== 'it') kept.push(token);
    else if (last?.word === 'it' && !(last.items && token.items)) kept.splice(-1, 1, { ...token, ...last });
    else kept.push(token.items && (before === 'a' || before === 'an') ? { ...token, number: 1 } : token);
  });
  return kept;
}

const isOnlyGoods = ({ tags, mentions, hasUnknownWord }: Clause): boolean =>
  mentions.length > 0 && !hasUnknownWord && tags.every((tag) => tag === 'neutral' || tag === 'all');

/**
 * "The lamp and the pot are broken" is one clause, as is "return the lamp and the pot". Goods that stand between two
 * clauses may belong to either, and stay apart.
 */
function withListsJoined(parts: readonly Clause[]): Clause[] {
  const isFull = (part: Clause): boolean =>
    !isOnlyGoods(part) && (part.mentions.length > 0 || part.subjects.length > 0);
  const [first, last] = [parts.findIndex(isFull), parts.findLastIndex(isFull)];
  const hostOf = (part: Clause, at: number): number => {
    if (first < 0 || !isOnlyGoods(part)) return at;
    return at < first ? first : Math.min(at, last);
  };
  return parts.flatMap((host, at) => {
    const list = parts.filter((part, i) => hostOf(part, i) === at);
    if (list.length === 0) return [];
    return {
      ...host,
      text: list.map(({ text }) => text).join(''),
      mentions: list.flatMap(({ mentions }) => mentions),
      orders: list.flatMap(({ orders }) => orders),
      isQuestion: list.some(({ isQuestion }) => isQuestion),
    };
  });
}
