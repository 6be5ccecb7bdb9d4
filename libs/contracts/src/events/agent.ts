import { IsOptional } from 'class-validator';
import type { PublishedCatalog } from '../catalog';
import { Meaning } from '../records/choice';
import { Claim } from '../records/claim';
import { AddressedWords, Briefing, Words } from '../records/customer';
import { Denial } from '../records/quote';
import { Framed, HANDOFF_CAUSES, Reply, type HandoffCause } from '../records/reply';
import { TOPICS, type Topic } from '../records/topic';
import { Flag, Id, Nested, OpenEnum } from '../schema/fields';
import { OfTurn } from './of-case';
import { LogWentBack } from './rollback';

/** Asks Payments to look at a charge again. It can lead to no payment. */
export class RefundCheckRequested extends OfTurn {
  @Id() paymentId!: string;
}

export class QuoteRequested extends OfTurn {
  @Id() claimId!: string;
  @Nested(Claim) claim!: Claim;
  /** The customer's words that the planner quoted for it, and the address that it asks for. */
  @IsOptional() @Nested(AddressedWords) personal?: AddressedWords;
}

export class RefundProposed extends OfTurn {
  @Id() quoteId!: string;
  @IsOptional() @Nested(Briefing) personal?: Briefing;
}

export class Conclusion extends OfTurn {
  /** In shadow mode the reply is kept for staff, and not sent. */
  @IsOptional() @Flag() draft?: boolean;
}

export class ReplyChosen extends Conclusion {
  @IsOptional() @Nested(Framed) personal?: Framed;
  @Nested(Reply) reply!: Reply;
}

/** A reply from the rulebook. It has a type of its own, since a reader that knows no such template would say goodbye. */
export class TermsExplained extends ReplyChosen {}

export class HandoffRequested extends Conclusion {
  @OpenEnum(HANDOFF_CAUSES, 'needs_review') cause!: HandoffCause;
  @IsOptional() @Nested(Denial) denial?: Denial;
  @IsOptional() @OpenEnum(TOPICS, 'other') topic?: Topic;
  /** What the playbook made of the customer's words. It is a guess, for staff to weigh. */
  @IsOptional() @Nested(Meaning) reading?: Meaning;
  /** The same turn proposes a refund, whose news may answer the turn first. */
  @IsOptional() @Flag() besideRefund?: boolean;
  /** The planner's note for staff. */
  @IsOptional() @Nested(Words) personal?: Words;
}

/** The message raises another issue, to be taken up when this one is settled. `personal` holds its words. */
export class IssueDeferred extends OfTurn {
  /** The words were cut from a message, or were not accounted for, so they are asked about and never claimed. */
  @IsOptional() @Flag() isExcerpt?: boolean;
  @IsOptional() @Nested(Words) personal?: Words;
}

/** Staff are asked whether other customers are affected. The case goes on. `personal` holds the tradeoff weighed. */
export class ReviewRequested extends Conclusion {
  @IsOptional() @Nested(Words) personal?: Words;
}

export const publishedByAgent = {
  service: 'agent',
  published: {
    QuoteRequested,
    RefundProposed,
    ReplyChosen,
    TermsExplained,
    HandoffRequested,
    IssueDeferred,
    ReviewRequested,
    RefundCheckRequested,
    LogWentBack,
  },
  upcasters: {},
} satisfies PublishedCatalog;
