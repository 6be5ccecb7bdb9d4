import {
  CATALOGS,
  Charge,
  Count,
  CustomerFile,
  Denial,
  DirectionUsed,
  DirectionVersion,
  Framing,
  HandoffRequested,
  Id,
  Ids,
  ListOf,
  ModelUsage,
  Nested,
  OfCase,
  OfTurn,
  Offer,
  OneOf,
  Order,
  ProviderError,
  RulebookVersion,
  Text,
  Timestamp,
  ToolCall,
  ToolUse,
  TurnRequested,
  Variant,
  Words,
  type Catalog,
  type EventOf,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class TurnStarted extends TurnRequested {
  @Id() customerId!: string;
  /** Until then the turn is left to the shop's own agent. */
  @IsOptional() @Timestamp() leftOpenUntil?: string;
}

export class OrderVariants {
  @Id() orderId!: string;
  @ListOf(Variant) variants!: Variant[];
}

/** Holds only the records that differ from the case's last reading. */
export class EvidenceRead extends OfTurn {
  @IsOptional() @ListOf(Order) orders?: Order[];
  @IsOptional() @ListOf(Charge) charges?: Charge[];
  @IsOptional() @Nested(RulebookVersion) policy?: RulebookVersion;
  @IsOptional() @Nested(OrderVariants) variantsOf?: OrderVariants;
  @IsOptional() @Nested(CustomerFile) personal?: CustomerFile;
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

export class StepContent {
  @ListOf(ToolUse) uses!: ToolUse[];
  /** Prose from the model. It is kept for staff and never sent. */
  @IsOptional() @Text(Infinity) text?: string;
  /** JSON text: the reasoning and signatures that the provider wants back with the turn's next request. */
  @IsOptional() @Text(Infinity) echo?: string;
}

export class PromptRecorded {
  @Id() promptId!: string;
  @Text(Infinity) instructions!: string;
  /** JSON text. */
  @Text(Infinity) tools!: string;
}

export class DirectionSeen extends DirectionVersion {}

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
  @IsOptional() @Nested(DirectionUsed) direction?: DirectionUsed;
  @IsOptional() @Nested(ModelUsage) usage?: ModelUsage;
  @IsOptional() @Nested(StepContent) personal?: StepContent;
}

export class PlaybookTookOver extends OfTurn {
  @Id() cause!: string;
  @IsOptional() @Nested(ProviderError) providerError?: ProviderError;
  /** The provider's message, which can quote the prompt. */
  @IsOptional() @Nested(Words) personal?: Words;
}

/** The call that will end the turn, held back while words are composed around it. */
export class ConclusionPlanned extends OfTurn {
  @IsOptional() @Nested(ToolCall) personal?: ToolCall;
}

/** The words themselves are in the step before it. */
export class WordsRejected extends OfTurn {
  @Ids(20) problems!: string[];
}

export class ReplyDrafted extends OfTurn {
  @Count() directionVersion!: number;
  @IsOptional() @Nested(Framing) personal?: Framing;
}

export class RulingHeard extends OfCase {
  @Id() claimId!: string;
  @IsOptional() @Nested(Offer) quote?: Offer;
  @IsOptional() @Ids(20) exceptionFor?: string[];
  @IsOptional() @Nested(Denial) denial?: Denial;
}

/** A handoff that waits until a duplicate charge on record has been put to Policy. */
export class HandoffPostponed extends HandoffRequested {}

/** Code sent a planner's call back with its reason. A second objection in a turn gives the turn to the playbook. */
export class ObjectionRaised extends OfTurn {
  @Id() cause!: string;
}

export const agentEvents = {
  ...CATALOGS.agent,
  privateEvents: {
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
