import {
  ANSWERED_TOPICS,
  Claim,
  Complaint,
  Flag,
  ListOf,
  Nested,
  OneOf,
  Text,
  type AnsweredTopic,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';
import { ScenarioOrder, ShopFile } from '../scenario';

/** What a customer truly wants. It has one of `reason`, for a remedy, `answer` and `person`. */
export class Need extends Complaint {
  @IsOptional() @OneOf(ANSWERED_TOPICS) answer?: AnsweredTopic;
  /** A few words on a matter that takes a member of staff. */
  @IsOptional() @Text(500) person?: string;
  @IsOptional() @Flag() urgent?: boolean;
}

export class EarlierClaim extends Claim {
  @IsOptional() @Flag() goodsReturned = false;
}

/** What the customer types when asked each kind of question. */
export class Replies {
  @IsOptional() @Text() topic?: string;
  @IsOptional() @Text() order?: string;
  @IsOptional() @Text() items?: string;
  @IsOptional() @Text() quantity?: string;
  @IsOptional() @Text() wish?: string;
  @IsOptional() @Text() variant?: string;
}

export class Conversation {
  @Text(100) name!: string;
  @IsOptional() @ListOf(ScenarioOrder, { max: 20 }) orders: ScenarioOrder[] = [];
  /** Claims that were approved before the conversation, each in a case of its own. */
  @IsOptional() @ListOf(EarlierClaim, { max: 10 }) earlier: EarlierClaim[] = [];
  @Text() opens!: string;
  @ListOf(Need, { max: 5 }) needs!: Need[];
  @IsOptional() @Nested(Replies) replies = new Replies();
  /** The customer's yes to a right offer. Absent: they press Approve. */
  @IsOptional() @Text() accepts?: string;
  @IsOptional() @Text() closes?: string;
}

export class ConversationFile extends ShopFile {
  @ListOf(Conversation, { min: 1, max: 1000 }) conversations!: Conversation[];
}
