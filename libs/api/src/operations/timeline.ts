import {
  Count,
  DirectionUsed,
  Id,
  ListOf,
  ModelUsage,
  Nested,
  OneOf,
  SERVICES,
  Text,
  Timestamp,
  ToolUse,
  type ServiceName,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

/** GET /v1/operations/events?caseId=: the data of each server-sent event, which is named `event`. */
export class EventNotice {
  @Id() id!: string;
  @Timestamp() time!: string;
  @OneOf(SERVICES) service!: ServiceName;
  @Id() type!: string;
  @IsOptional() @Id() caseId?: string;
  @IsOptional() @Id() customerId?: string;
  /** The sentence holds nobody's own words. */
  @Text(Infinity) sentence!: string;
}

export class AgentStep {
  @Count(1) turn!: number;
  @OneOf(['model', 'playbook', 'outside']) planner!: 'model' | 'playbook' | 'outside';
  @OneOf(['plan', 'draft', 'finalize']) stage!: 'plan' | 'draft' | 'finalize';
  /** The list is empty once the customer is erased. */
  @ListOf(ToolUse) tools!: ToolUse[];
  @IsOptional() @Nested(ModelUsage) usage?: ModelUsage;
  @IsOptional() @Nested(DirectionUsed) direction?: DirectionUsed;
}

export class TimelineEntry extends EventNotice {
  /** An actor such as `manager:kim`. */
  @Text() actor!: string;
  /** What a person or the model wrote. `[erased]` once the customer is erased. */
  @IsOptional() @Text(Infinity) words?: string;
  /** The id of the entry that caused it, where that is in this timeline. */
  @IsOptional() @Id() causeId?: string;
  /** How long after its cause it came. */
  @IsOptional() @Count() latencyMs?: number;
  @IsOptional() @Count(1) rulebookVersion?: number;
  @IsOptional() @Nested(AgentStep) step?: AgentStep;
}

export class ModelTotals {
  @Count() modelCalls!: number;
  @Count() inputTokens!: number;
  @Count() outputTokens!: number;
  @Count() modelMs!: number;
}

export class TimelineTotals extends ModelTotals {
  @Count() events!: number;
  @Count() toolCalls!: number;
  /** The time from the first event to the last. */
  @Count() spanMs!: number;
}

/** GET /v1/operations/cases/{id}/timeline */
export class CaseTimeline {
  @Id() caseId!: string;
  @Id() customerId!: string;
  @IsOptional() @Text() customerName?: string;
  /** The entries come in causal order. */
  @ListOf(TimelineEntry) entries!: TimelineEntry[];
  /** The `cursor` for the later entries of a long timeline. */
  @IsOptional() @Text() next?: string;
  /** The totals of the whole timeline. */
  @Nested(TimelineTotals) totals!: TimelineTotals;
}

export class TimelineQuery {
  @IsOptional() @Text(2000) cursor?: string;
}

export class EventsQuery {
  @IsOptional() @Id() caseId?: string;
}
