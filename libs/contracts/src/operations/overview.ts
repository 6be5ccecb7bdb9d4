import { REASONS, type Reason } from '../records/claim';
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
  Timestamp,
} from '../schema/fields';
import { ModelTotals } from './timeline';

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
