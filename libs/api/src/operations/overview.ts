import {
  Amount,
  Count,
  Currency,
  DirectionUsed,
  Flag,
  Id,
  ListOf,
  Nested,
  OneOf,
  ProviderError,
  REASONS,
  Text,
  Timestamp,
  type Reason,
} from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';
import { ModelTotals } from './timeline';

/** Each case counts once, by how it stands now. The three after `opened` add up to it. */
export class CaseCounts {
  @Count() opened!: number;
  /** Resolved, and the gateway accepted a refund that has not failed, the shop confirmed a remedy, or staff closed it. */
  @Count() verified!: number;
  /** The case ended with nothing to show for it: an answer, a denial, silence or a lapse. */
  @Count() unverified!: number;
  /** Under way, or with a person. */
  @Count() open!: number;
  /** Given to a person at some time, whatever came of it. */
  @Count() handedOff!: number;
}

export class DayCounts extends CaseCounts {
  /** A date such as `2026-09-04`, in UTC. */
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

export class TakeoverCause extends CauseCount {
  /** The newest that the provider gave with this cause. */
  @IsOptional() @Nested(ProviderError) providerError?: ProviderError;
}

/** A turn counts on the day of the model's first step or failure in it. */
export class Takeovers {
  /** The turns that were given to the model, whether or not it answered. */
  @Count() modelTurns!: number;
  /** How many of them the playbook took over. */
  @Count() count!: number;
  /** The most frequent first. */
  @ListOf(TakeoverCause) causes!: TakeoverCause[];
}

/** The agent's newest step could not pull the direction. */
export class DirectionOutage {
  @OneOf(['policy', 'kyno']) source!: DirectionUsed['source'];
  @Id() key!: string;
  /** The time of the first step in the unbroken run of failures. */
  @Timestamp() since!: string;
  /** The last known version, which is used meanwhile. 0: there is none. */
  @Count() version!: number;
}

/** GET /v1/operations/overview?days= (1 to 90, default 30): the cases opened on those UTC days, today included. */
export class Overview {
  @Count(1) days!: number;
  /** The logs are still being read, so the figures are partial. Ask again. */
  @Flag() catchingUp!: boolean;
  @Nested(CaseCounts) cases!: CaseCounts;
  /** The days come oldest first, with an entry for every day. */
  @ListOf(DayCounts) perDay!: DayCounts[];
  /** The most frequent first. */
  @ListOf(CauseCount) handoffs!: CauseCount[];
  @ListOf(RefundTotal) refunds!: RefundTotal[];
  /** The durations of verified resolutions. Absent where there are none. */
  @IsOptional() @Nested(Durations) timeToResolve?: Durations;
  @Nested(ModelTotals) model!: ModelTotals;
  /** The figures are absent where no turn was given to a model. */
  @IsOptional() @Nested(Takeovers) takeovers?: Takeovers;
  /** Whenever it began. */
  @IsOptional() @Nested(DirectionOutage) directionOutage?: DirectionOutage;
  /** All incidents that are open, whenever they opened. */
  @ListOf(OpenIncident) incidents!: OpenIncident[];
}

export const MAX_DAYS = 90;

export class OverviewQuery {
  @IsOptional() @Count(1, MAX_DAYS) days = 30;
}
