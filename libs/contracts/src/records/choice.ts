import { IsOptional } from 'class-validator';
import { Count, Id, ListOf, Nested, OneOf, OpenEnum, Text } from '../schema/fields';
import { V2Field } from '../schema/type-versions';
import { CUSTOMER_REASONS, MAX_LINES, OneOfReasons, Units, WISHES, type Reason, type Wish } from './claim';
import { TOPICS, type Topic } from './topic';

/** What a question settles. A `guess` asks whether its first choice is right, so a "yes" picks that one. */
export const QUESTION_KINDS = [
  'topic',
  'guess',
  'order',
  'items',
  'quantity',
  'wish',
  'consent',
  'variant',
] as const;
export type QuestionKind = (typeof QUESTION_KINDS)[number];

export class ChosenItem {
  @Id() sku!: string;
  /** An absent quantity is asked next. */
  @IsOptional() @Count(1, 100_000) quantity?: number;
}

/** What picking a choice says: parts of a complaint, a topic, or an answer to the open offer. */
export class Meaning {
  @IsOptional() @OneOfReasons(CUSTOMER_REASONS) reason?: Reason;
  @IsOptional() @Id() orderId?: string;
  @IsOptional() @ListOf(ChosenItem, { min: 1, max: MAX_LINES }) items?: ChosenItem[];
  @IsOptional() @OneOf(WISHES) wants?: Wish;
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) @V2Field() exchangeFor?: Units[];
  @IsOptional() @OpenEnum(TOPICS, 'other') topic?: Topic;
  @IsOptional() @OneOf(['approve', 'decline']) decision?: 'approve' | 'decline';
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
