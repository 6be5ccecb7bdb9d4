import { Count, Id, ListOf, Nested, OneOf, OneOfOr, Optional, Text } from '../schema/fields';
import { MAX_LINES, REASONS, type Reason } from './claim';
import { TOPICS, type Topic } from './topic';

/** What a customer may want done. Redress carries out only the refund, and a person arranges the others. */
export const WISHES = ['refund', 'exchange', 'reshipment', 'store_credit'] as const;
export type Wish = (typeof WISHES)[number];

/** What a question settles. A `guess` asks whether its first choice is right, so a "yes" picks that one. */
export const QUESTION_KINDS = ['topic', 'guess', 'order', 'items', 'quantity', 'wish', 'consent'] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export class ChosenItem {
  @Id() sku!: string;
  /** Absent: it is asked next. */
  @Optional() @Count(1, 100_000) quantity?: number;
}

/** What picking a choice says: parts of a complaint, a topic, or an answer to the open offer. */
export class Meaning {
  @Optional() @OneOf(REASONS) reason?: Reason;
  @Optional() @Id() orderId?: string;
  @Optional() @ListOf(ChosenItem, { min: 1, max: MAX_LINES }) items?: ChosenItem[];
  @Optional() @OneOf(WISHES) wants?: Wish;
  @Optional() @OneOfOr(TOPICS, 'other') topic?: Topic;
  @Optional() @OneOf(['approve', 'decline']) decision?: 'approve' | 'decline';
}

/** One way to answer the open question. */
export class Choice {
  /** No other question of the case uses it, so a late click cannot answer a newer question. */
  @Id() id!: string;
  @Text(Infinity) label!: string;
  @Nested(Meaning) means!: Meaning;
}

/** The last choice of every question. */
export const SOMETHING_ELSE: Meaning = { topic: 'person' };
