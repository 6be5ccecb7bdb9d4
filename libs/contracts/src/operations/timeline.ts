import { SERVICES, type ServiceName } from '../catalog';
import { DirectionUsed, ModelUsage, ToolUse, type StepTaken } from '../events';
import { Count, Id, ListOf, Nested, OneOf, Optional, Text, Timestamp } from '../schema/fields';

/** GET /v1/operations/events?caseId=: the data of each server-sent event, which is named `event`. */
export class EventNotice {
  @Id() id!: string;
  @Timestamp() time!: string;
  @OneOf(SERVICES) service!: ServiceName;
  @Id() type!: string;
  @Optional() @Id() caseId?: string;
  @Optional() @Id() customerId?: string;
  /** It holds nobody's own words. */
  @Text(Infinity) sentence!: string;
}

export class AgentStep {
  @Count(1) turn!: number;
  @OneOf(['model', 'playbook', 'outside']) planner!: StepTaken['planner'];
  @OneOf(['plan', 'draft', 'finalize']) stage!: StepTaken['stage'];
  /** Empty once the customer is erased. */
  @ListOf(ToolUse) tools!: ToolUse[];
  @Optional() @Nested(ModelUsage) usage?: ModelUsage;
  @Optional() @Nested(DirectionUsed) direction?: DirectionUsed;
}

export class TimelineEntry extends EventNotice {
  /** Such as `manager:kim`. */
  @Text() actor!: string;
  /** What a person or the model wrote. `[erased]` once the customer is erased. */
  @Optional() @Text(Infinity) words?: string;
  /** The id of the entry that caused it, where that is in this timeline. */
  @Optional() @Id() causeId?: string;
  /** How long after its cause it came. */
  @Optional() @Count() latencyMs?: number;
  @Optional() @Count(1) rulebookVersion?: number;
  @Optional() @Nested(AgentStep) step?: AgentStep;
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
  /** From the first event to the last. */
  @Count() spanMs!: number;
}

/** GET /v1/operations/cases/{id}/timeline */
export class CaseTimeline {
  @Id() caseId!: string;
  @Id() customerId!: string;
  @Optional() @Text() customerName?: string;
  /** In causal order. */
  @ListOf(TimelineEntry) entries!: TimelineEntry[];
  /** The `cursor` for the later entries of a long timeline. */
  @Optional() @Text() next?: string;
  /** Of the whole timeline. */
  @Nested(TimelineTotals) totals!: TimelineTotals;
}
