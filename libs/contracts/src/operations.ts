// What the routes under /v1/operations answer. Only they read across the services' logs.
import { SERVICES, type ServiceName } from './catalog';
import { DirectionUsed, ModelUsage, ToolUse, type StepTaken } from './events';
import { REASONS, type Reason } from './records/claim';
import {
  Amount,
  Count,
  Currency,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  Optional,
  Text,
  Texts,
  Timestamp,
} from './schema/fields';
import { declareField } from './schema/shape';

const Decimal = (): PropertyDecorator => (prototype, name) =>
  declareField(prototype.constructor, String(name), { schema: { type: 'number' } });

const Signed = (): PropertyDecorator => (prototype, name) =>
  declareField(prototype.constructor, String(name), { schema: { type: 'integer' } });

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
  @Nested(TimelineTotals) totals!: TimelineTotals;
}

/** GET /v1/operations/customers/{id} */
export class NamedCustomer {
  @Id() id!: string;
  /** Absent if the shop has given none, or it is erased. */
  @Optional() @Text() name?: string;
}

/** The body of POST /v1/operations/cases/{id}/diagnosis. `{}` will do. */
export class DiagnosisRequest {
  /** What a good run does. Absent: a general one. */
  @Optional() @Text() rubric?: string;
}

export class SuggestedFix {
  /** `prompt`, `retrieval`, `tool_schema`, `routing`, `infrastructure` or `unknown`. */
  @Id() kind!: string;
  @Optional() @Id() promptId?: string;
}

export class MethodEvidence {
  @Id() method!: string;
  @Text(Infinity) text!: string;
}

export class Suspect {
  @Id() spanId!: string;
  @Text() name!: string;
  /** From 0 to 1. */
  @Decimal() confidence!: number;
  @Nested(SuggestedFix) fix!: SuggestedFix;
  @ListOf(MethodEvidence) evidence!: MethodEvidence[];
}

export class MethodOutcome {
  /** `checks`, `critic`, `decomposition` or `ablation`. */
  @Id() method!: string;
  @OneOf(['ran', 'skipped', 'failed']) status!: 'ran' | 'skipped' | 'failed';
  @Optional() @Text(Infinity) cause?: string;
}

export class ScoreChange {
  @Id() spanId!: string;
  @Decimal() change!: number;
}

export class UntriedSpan {
  @Id() spanId!: string;
  @Text(Infinity) cause!: string;
}

export class AblationResult {
  @Decimal() baseline!: number;
  @ListOf(ScoreChange) changes!: ScoreChange[];
  @ListOf(UntriedSpan) untried!: UntriedSpan[];
}

/** POST /v1/operations/cases/{id}/diagnosis */
export class CaseDiagnosis {
  /** Absent where the methods that ran found none. */
  @Optional() @Text(Infinity) rootCause?: string;
  @Optional() @Nested(Suspect) primary?: Suspect;
  @ListOf(Suspect) contributing!: Suspect[];
  @ListOf(MethodOutcome) methods!: MethodOutcome[];
  @Optional() @Nested(AblationResult) ablation?: AblationResult;
}

const STANDINGS = ['paid', 'quoted', 'denied'] as const;
type Standing = (typeof STANDINGS)[number];

export class BacktestFinding {
  @Id() caseId!: string;
  @Id() customerId!: string;
  @Optional() @Id() orderId?: string;
  @OneOf(REASONS) reason!: Reason;
  @Timestamp() decidedAt!: string;
  @Count(1) rulebookVersion!: number;
  @OneOf(STANDINGS) standing!: Standing;
  /** In words, such as "79.00 USD, after a return". */
  @Text() recorded!: string;
  @Optional() @Text() candidate?: string;
  /** The rulebook in force flips it too, so the candidate is not the cause. */
  @Flag() alreadyInForce!: boolean;
  /** Why the record cannot answer, in words. */
  @Optional() @Text() gap?: string;
}

export class BacktestCost {
  @Currency() currency!: string;
  @OneOf(STANDINGS) standing!: Standing;
  @Count() claims!: number;
  @Amount() recorded!: number;
  @Amount() candidate!: number;
  /** The part of `candidate - recorded` that the rulebook in force makes too. */
  @Signed() alreadyInForce!: number;
}

/** POST /v1/operations/direction-previews?key=, whose body is a `Direction`. */
export class Preview {
  /** The version in force. 0: none has been set. */
  @Count() comparedWith!: number;
  /** From that version to the candidate, in plain language. */
  @Texts() changes!: string[];
}

/** POST /v1/operations/backtests, whose body is a `Rulebook`. */
export class BacktestResult extends Preview {
  @Count() decisions!: number;
  /** The lists hold the newest 200 of each. */
  @Count() flipCount!: number;
  @Count() gapCount!: number;
  @ListOf(BacktestFinding) flips!: BacktestFinding[];
  @ListOf(BacktestFinding) gaps!: BacktestFinding[];
  @ListOf(BacktestCost) costs!: BacktestCost[];
}

/** Each case counts once, by how it stands now. The three after `opened` add up to it. */
export class CaseCounts {
  @Count() opened!: number;
  /** Resolved, and either the gateway accepted a refund that has not failed, or staff closed it. */
  @Count() verified!: number;
  /** It ended with nothing to show for it: an answer, a denial, silence or a lapse. */
  @Count() unverified!: number;
  /** Under way, or with a person. */
  @Count() open!: number;
  /** Given to a person at some time, whatever came of it. */
  @Count() handedOff!: number;
}

export class DayCounts extends CaseCounts {
  /** Such as `2026-09-04`, in UTC. */
  @Text() day!: string;
}

export class CauseCount {
  @Id() cause!: string;
  @Count() count!: number;
}

/** Accepted by the gateway, and not failed since. */
export class RefundTotal {
  @OneOf(REASONS) reason!: Reason;
  @Currency() currency!: string;
  @Count() count!: number;
  @Amount() amount!: number;
}

export class Durations {
  @Count() medianMs!: number;
  @Count() p90Ms!: number;
}

export class OpenIncident {
  @Id() ticketId!: string;
  @Timestamp() openedAt!: string;
  /** What keeps failing, in words. */
  @Text() sentence!: string;
}

/** GET /v1/operations/overview?days= (1 to 90, default 30): the cases opened on those UTC days, today included. */
export class Overview {
  @Count(1) days!: number;
  /** The logs are still being read, so the figures are partial. Ask again. */
  @Flag() catchingUp!: boolean;
  @Nested(CaseCounts) cases!: CaseCounts;
  /** Oldest first, with an entry for every day. */
  @ListOf(DayCounts) perDay!: DayCounts[];
  /** The most frequent first. */
  @ListOf(CauseCount) handoffs!: CauseCount[];
  @ListOf(RefundTotal) refunds!: RefundTotal[];
  /** Of verified resolutions. Absent where there are none. */
  @Optional() @Nested(Durations) timeToResolve?: Durations;
  @Nested(ModelTotals) model!: ModelTotals;
  /** All that are open, whenever they opened. */
  @ListOf(OpenIncident) incidents!: OpenIncident[];
}

export class AuditPlace {
  @OneOf(SERVICES) service!: ServiceName;
  @Text() stream!: string;
  @Count() revision!: number;
  @Optional() @Id() caseId?: string;
}

export class AuditFinding {
  @Id() code!: string;
  @Nested(AuditPlace) where!: AuditPlace;
  @Text(Infinity) message!: string;
}

export class AuditResult {
  @Timestamp() finishedAt!: string;
  @Count() events!: number;
  @Count() findingCount!: number;
  /** The first 200. */
  @ListOf(AuditFinding) findings!: AuditFinding[];
  /** Why it could not finish. It then vouches for nothing. */
  @Optional() @Text(Infinity) error?: string;
}

/** GET /v1/operations/audit, and POST (202) to start one. */
export class AuditState {
  @Flag() running!: boolean;
  /** By the one that is running. */
  @Optional() @Count() eventsRead?: number;
  /** The last that this process ran. */
  @Optional() @Nested(AuditResult) last?: AuditResult;
}

export class SampleOrderView {
  @Id() id!: string;
  @Text() summary!: string;
}

export class SampleCustomerView {
  @Id() id!: string;
  @Text() name!: string;
  @ListOf(SampleOrderView) orders!: SampleOrderView[];
  /** A first message to try. */
  @Text() suggestion!: string;
  @Text() token!: string;
}

export class SampleStaffView {
  @OneOf(['manager', 'operator', 'auditor']) role!: 'manager' | 'operator' | 'auditor';
  @Id() sub!: string;
  @Text() token!: string;
}

export class SampleShop {
  @ListOf(SampleCustomerView) customers!: SampleCustomerView[];
  @ListOf(SampleStaffView) staff!: SampleStaffView[];
}

/** GET /v1/operations/shop. A console that runs apart from the services does not know their settings. */
export class ShopInfo {
  @Optional() @OneOf(['sandbox', 'stripe']) gateway?: 'sandbox' | 'stripe';
  @Optional() @OneOf(['playbook', 'model']) planner?: 'playbook' | 'model';
  @Optional() @Id() model?: string;
  @Id() directionKey!: string;
  /** With `kyno`, the direction that Policy keeps is not the one that the agent follows. */
  @Optional() @OneOf(['policy', 'kyno']) directionSource?: DirectionUsed['source'];
  /** Only in the sample shop. */
  @Optional() @Nested(SampleShop) sample?: SampleShop;
}

// GET /v1/operations/refunds.csv?from=&to= (RFC 3339 times, `to` not included) answers text/csv.
// GET /v1/cases/{id}/events sends server-sent events named `case`, each with what GET /v1/cases/{id} answers.
