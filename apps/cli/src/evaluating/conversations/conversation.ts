import {
  ANSWERED_TOPICS,
  Claim,
  Complaint,
  Flag,
  ListOf,
  Nested,
  OneOf,
  Optional,
  Text,
  type AnsweredTopic,
} from '@redress/contracts';
import { ScenarioOrder, ShopFile } from '../scenario';

/** What a customer truly wants. It has one of `reason`, for money back, `answer` and `person`. */
export class Need extends Complaint {
  @Optional() @OneOf(ANSWERED_TOPICS) answer?: AnsweredTopic;
  /** A few words on a matter that takes a member of staff. */
  @Optional() @Text(500) person?: string;
  @Optional() @Flag() urgent?: boolean;
}

export class EarlierClaim extends Claim {
  @Optional() @Flag() goodsReturned = false;
}

/** What the customer types when asked each kind of question. */
export class Replies {
  @Optional() @Text() topic?: string;
  @Optional() @Text() order?: string;
  @Optional() @Text() items?: string;
  @Optional() @Text() quantity?: string;
  @Optional() @Text() wish?: string;
}

export class Conversation {
  @Text(100) name!: string;
  @Optional() @ListOf(ScenarioOrder, { max: 20 }) orders: ScenarioOrder[] = [];
  /** Claims that were approved before the conversation, each in a case of its own. */
  @Optional() @ListOf(EarlierClaim, { max: 10 }) earlier: EarlierClaim[] = [];
  @Text() opens!: string;
  @ListOf(Need, { max: 5 }) needs!: Need[];
  @Optional() @Nested(Replies) replies = new Replies();
  /** Their yes to a right offer. Absent: they press Approve. */
  @Optional() @Text() accepts?: string;
  @Optional() @Text() closes?: string;
}

export class ConversationFile extends ShopFile {
  @ListOf(Conversation, { min: 1, max: 1000 }) conversations!: Conversation[];
}
