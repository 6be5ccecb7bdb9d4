import type { Catalog, EventOf } from '../catalog';
import { Charge } from '../records/charge';
import { Meaning } from '../records/choice';
import { Claim } from '../records/claim';
import { Briefing, Words } from '../records/customer';
import { DirectionVersion } from '../records/direction';
import { Order } from '../records/order';
import { Denial, Offer } from '../records/quote';
import { Framed, Framing, HANDOFF_CAUSES, Reply, type HandoffCause } from '../records/reply';
import { RulebookVersion } from '../records/rulebook';
import { TOPICS, type Topic } from '../records/topic';
import { CustomerFile } from '../requests';
import {
  Count,
  Flag,
  Id,
  Ids,
  ListOf,
  Nested,
  OneOf,
  OneOfOr,
  Optional,
  Text,
  Timestamp,
} from '../schema/fields';
import { TurnRequested } from './customer';
import { OfCase, OfTurn } from './of-case';
import { LogWentBack } from './rollback';

export class TurnStarted extends TurnRequested {
  @Id() customerId!: string;
  /** Until then the turn is left to the shop's own agent. */
  @Optional() @Timestamp() leftOpenUntil?: string;
}

/** Holds only the records that differ from the case's last reading. */
export class EvidenceRead extends OfTurn {
  @Optional() @ListOf(Order) orders?: Order[];
  @Optional() @ListOf(Charge) charges?: Charge[];
  @Optional() @Nested(RulebookVersion) policy?: RulebookVersion;
  @Optional() @Nested(CustomerFile) personal?: CustomerFile;
}

/**
 * A part of orders that are too large for one event. The parts take effect together, at the next `EvidenceRead`.
 * They have a type of their own, since a reader that knows no parts would take one for all the orders.
 */
export class OrdersPartRead extends OfTurn {
  /** The part replaces the orders from this place on. */
  @Count() from!: number;
  @ListOf(Order) orders!: Order[];
}

export class ToolCall {
  @Id() id!: string;
  @Id() tool!: string;
  /** JSON text, exactly as the planner wrote it. */
  @Text(Infinity, { blank: true }) arguments!: string;
}

export class ToolUse extends ToolCall {
  /** JSON text. Absent while Policy has not answered. */
  @Optional() @Text(Infinity) result?: string;
}

export class StepContent {
  @ListOf(ToolUse) uses!: ToolUse[];
  /** Prose from the model. It is kept for staff and never sent. */
  @Optional() @Text(Infinity) text?: string;
}

export class ModelUsage {
  @Id() model!: string;
  @Id() promptId!: string;
  @Count() inputTokens!: number;
  @Count() outputTokens!: number;
  @Count() latencyMs!: number;
}

export class PromptRecorded {
  @Id() promptId!: string;
  @Text(Infinity) instructions!: string;
  /** JSON text. */
  @Text(Infinity) tools!: string;
}

export class DirectionSeen extends DirectionVersion {}

export class DirectionUsed {
  @OneOf(['policy', 'kyno']) source!: 'policy' | 'kyno';
  @Id() key!: string;
  @Count() version!: number;
  /** The source could not be reached. */
  @Optional() @Flag() lastKnown?: boolean;
}

export class DirectionChanged extends OfTurn {
  @Count() from!: number;
  @Count() to!: number;
  /** A sentence on each line. */
  @Text(Infinity, { blank: true }) changes!: string;
  @Text(Infinity, { blank: true }) note!: string;
}

export class StepTaken extends OfTurn {
  /** `outside` is a shop's own agent, over MCP. */
  @OneOf(['model', 'playbook', 'outside']) planner!: 'model' | 'playbook' | 'outside';
  @OneOf(['plan', 'draft', 'finalize']) stage!: 'plan' | 'draft' | 'finalize';
  @Optional() @Nested(DirectionUsed) direction?: DirectionUsed;
  @Optional() @Nested(ModelUsage) usage?: ModelUsage;
  @Optional() @Nested(StepContent) personal?: StepContent;
}

export class PlaybookTookOver extends OfTurn {
  @Id() cause!: string;
}

/** The call that will end the turn, held back while words are composed around it. */
export class ConclusionPlanned extends OfTurn {
  @Optional() @Nested(ToolCall) personal?: ToolCall;
}

/** The words themselves are in the step before it. */
export class WordsRejected extends OfTurn {
  @Ids(20) problems!: string[];
}

export class ReplyDrafted extends OfTurn {
  @Count() directionVersion!: number;
  @Optional() @Nested(Framing) personal?: Framing;
}

/** Asks Payments to look at a charge again. It can lead to no payment. */
export class RefundCheckRequested extends OfTurn {
  @Id() paymentId!: string;
}

export class QuoteRequested extends OfTurn {
  @Id() claimId!: string;
  @Nested(Claim) claim!: Claim;
  /** The customer's words that the planner quoted for it. */
  @Optional() @Nested(Words) personal?: Words;
}

export class RulingHeard extends OfCase {
  @Id() claimId!: string;
  @Optional() @Nested(Offer) quote?: Offer;
  @Optional() @Ids(20) exceptionFor?: string[];
  @Optional() @Nested(Denial) denial?: Denial;
}

export class RefundProposed extends OfTurn {
  @Id() quoteId!: string;
  @Optional() @Nested(Briefing) personal?: Briefing;
}

class Conclusion extends OfTurn {
  /** In shadow mode: kept for staff, and not sent. */
  @Optional() @Flag() draft?: boolean;
}

export class ReplyChosen extends Conclusion {
  @Optional() @Nested(Framed) personal?: Framed;
  @Nested(Reply) reply!: Reply;
}

/** A reply from the rulebook. It has a type of its own, since a reader that knows no such template would say goodbye. */
export class TermsExplained extends ReplyChosen {}

export class HandoffRequested extends Conclusion {
  @OneOfOr(HANDOFF_CAUSES, 'needs_review') cause!: HandoffCause;
  @Optional() @Nested(Denial) denial?: Denial;
  @Optional() @OneOfOr(TOPICS, 'other') topic?: Topic;
  /** What the playbook made of the customer's words. It is a guess, for staff to weigh. */
  @Optional() @Nested(Meaning) reading?: Meaning;
  /** The same turn proposes a refund, whose news may answer the turn first. */
  @Optional() @Flag() besideRefund?: boolean;
  /** The planner's note for staff. */
  @Optional() @Nested(Words) personal?: Words;
}

/** A handoff that waits until a duplicate charge on record has been put to Policy. */
export class HandoffPostponed extends HandoffRequested {}

/** Code sent a planner's call back with its reason. A second objection in a turn gives the turn to the playbook. */
export class ObjectionRaised extends OfTurn {
  @Id() cause!: string;
}

/** The message raises another issue, to be taken up when this one is settled. `personal` holds its words. */
export class IssueDeferred extends OfTurn {
  /** The words were cut from a message that was not accounted for, so they are asked about and never claimed. */
  @Optional() @Flag() isExcerpt?: boolean;
  @Optional() @Nested(Words) personal?: Words;
}

/** Staff are asked whether other customers are affected. The case goes on. `personal` holds the tradeoff weighed. */
export class ReviewRequested extends Conclusion {
  @Optional() @Nested(Words) personal?: Words;
}

export const agentEvents = {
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
  kept: {
    TurnStarted,
    EvidenceRead,
    OrdersPartRead,
    StepTaken,
    PlaybookTookOver,
    ObjectionRaised,
    HandoffPostponed,
    RulingHeard,
    PromptRecorded,
    DirectionSeen,
    DirectionChanged,
    ConclusionPlanned,
    WordsRejected,
    ReplyDrafted,
  },
} satisfies Catalog;

export type AgentEvent = EventOf<typeof agentEvents>;
