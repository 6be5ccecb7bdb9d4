import {
  Addressed,
  Amount,
  CATALOGS,
  Currency,
  DirectionVersion,
  Flag,
  Id,
  ListOf,
  Nested,
  OfCase,
  OfException,
  OfQuote,
  OneOf,
  RulebookPublication,
  StaffClaim,
  Units,
  V2Field,
  Words,
  type Catalog,
  type EventOf,
} from '@redress/contracts';
import { IsOptional } from 'class-validator';

export class RulebookPublished extends RulebookPublication {}

export class DirectionSet extends DirectionVersion {}

/** The key makes the address's digest useless to whoever cannot open this. */
export class KeyedAddress extends Addressed {
  @Id() key!: string;
}

export class ClaimReceived extends OfCase {
  @Id() claimId!: string;
  @Nested(StaffClaim) claim!: StaffClaim;
  /** The claim's quote is then proposed at once. */
  @IsOptional() @Flag() byStaff?: boolean;
  @IsOptional() @Id() @V2Field() addressDigest?: string;
  @IsOptional() @Nested(KeyedAddress) @V2Field() personal?: KeyedAddress;
}

export class ExceptionDecided extends OfException {
  @OneOf(['grant', 'refuse']) decision!: 'grant' | 'refuse';
  /** The manager's note. */
  @IsOptional() @Nested(Words) personal?: Words;
}

/** Someone without the authority tried to decide it. The event's actor says who. */
export class DecisionBlocked extends OfException {}

export class ConsentRecorded extends OfQuote {}

/** A step has ended, and the worker begins the next if it was `done`. Only one that `failed` frees the entitlements. */
export class StepEnded extends OfQuote {
  @OneOf(['done', 'failed', 'in_doubt']) outcome!: 'done' | 'failed' | 'in_doubt';
}

/** Goods are back, and have released nothing. */
export class GoodsHeld extends OfQuote {
  @Id() orderId!: string;
  @ListOf(Units) items!: Units[];
  /** These are all of the quote's goods, whatever was held of them before. */
  @IsOptional() @Flag() isAll?: boolean;
}

/** The broker shows that this quote had begun to give something, in an event that the log has lost. */
export class RemedyLost extends OfQuote {
  @Id() orderId!: string;
}

/** The gateway confirmed that this refund failed. */
export class RefundReleased extends OfQuote {
  @Id() refundId!: string;
}

/** Counts a quote against the shop's daily cap. */
export class AllowanceTaken extends OfQuote {
  @Amount() amount!: number;
  @Currency() currency!: string;
}

export class AllowanceReturned extends OfQuote {}

export const policyEvents = {
  ...CATALOGS.policy,
  privateEvents: {
    RulebookPublished,
    DirectionSet,
    ClaimReceived,
    ExceptionDecided,
    DecisionBlocked,
    ConsentRecorded,
    StepEnded,
    GoodsHeld,
    RemedyLost,
    RefundReleased,
    AllowanceTaken,
    AllowanceReturned,
  },
} satisfies Catalog;

export type PolicyEvent = EventOf<typeof policyEvents>;
