import { IsOptional } from 'class-validator';
import {
  AmountPerCurrency,
  Count,
  Flag,
  ListOf,
  Nested,
  OneOf,
  SomeOf,
  StaffName,
  Text,
} from '../schema/fields';
import { WISHES, type Reason, type Wish } from './claim';

export type AmountByCurrency = Partial<Record<string, number>>;

export class WindowRule {
  /** Counted from the first delivery. */
  @Count(0, 3650) windowDays!: number;
}

export class DefectiveRule extends WindowRule {
  /** Items worth less than this together need not come back. */
  @AmountPerCurrency() keepItemsUnder!: AmountByCurrency;
}

export class ReplacementLostRule extends WindowRule {
  /** False: outside the window not even a manager can grant it. */
  @Flag() exceptionOutsideWindow!: boolean;
}

export class LateDeliveryRule {
  @AmountPerCurrency() maxRefund!: AmountByCurrency;
  @Count(1, 365) recurrenceDays!: number;
}

export class DuplicateChargeRule {
  @Count(1, 720) withinHours!: number;
}

export class UnprovenRule extends WindowRule {
  /** From this worth up, a manager decides. */
  @AmountPerCurrency() keepItemsUnder!: AmountByCurrency;
}

export class GoodwillLimit {
  /** The `sub` of an operator's or a manager's token. */
  @StaffName() staff!: string;
  @AmountPerCurrency() upTo!: AmountByCurrency;
}

export class GoodwillRule {
  /** Whoever is not listed may offer nothing. */
  @ListOf(GoodwillLimit, { max: 500 }) limits!: GoodwillLimit[];
}

/** A rule that has nothing to set. */
export class PlainRule {}

/** A reason without a rule goes to a person. */
export class Rules {
  @IsOptional() @Nested(DefectiveRule) DEFECTIVE?: DefectiveRule;
  @IsOptional() @Nested(PlainRule) NOT_RECEIVED?: PlainRule;
  @IsOptional() @Nested(ReplacementLostRule) REPLACEMENT_LOST?: ReplacementLostRule;
  @IsOptional() @Nested(LateDeliveryRule) LATE_DELIVERY?: LateDeliveryRule;
  @IsOptional() @Nested(DuplicateChargeRule) DUPLICATE_CHARGE?: DuplicateChargeRule;
  @IsOptional() @Nested(PlainRule) CANCEL?: PlainRule;
  @IsOptional() @Nested(WindowRule) CHANGED_MIND?: WindowRule;
  @IsOptional() @Nested(UnprovenRule) MISSING_ITEM?: UnprovenRule;
  @IsOptional() @Nested(UnprovenRule) WRONG_ITEM?: UnprovenRule;
  @IsOptional() @Nested(PlainRule) CHANGE_ORDER?: PlainRule;
  @IsOptional() @Nested(PlainRule) CHANGE_ADDRESS?: PlainRule;
  @IsOptional() @Nested(GoodwillRule) GOODWILL?: GoodwillRule;
}

/** What a customer may pick for each reason. A reason that is left out has the refund alone. */
export class RemediesByReason {
  @IsOptional() @SomeOf(WISHES) DEFECTIVE?: Wish[];
  @IsOptional() @SomeOf(WISHES) NOT_RECEIVED?: Wish[];
  @IsOptional() @SomeOf(WISHES) REPLACEMENT_LOST?: Wish[];
  @IsOptional() @SomeOf(WISHES) MISSING_ITEM?: Wish[];
  @IsOptional() @SomeOf(WISHES) WRONG_ITEM?: Wish[];
  @IsOptional() @SomeOf(['refund', 'exchange', 'store_credit']) CHANGED_MIND?: Wish[];
  @IsOptional() @SomeOf(['refund', 'store_credit']) LATE_DELIVERY?: Wish[];
}

/** No record proves a missing or wrong item, or a defect whose goods are kept. Past this many, a manager decides. */
export class UnprovenClaims {
  @Count(0, 100) most!: number;
  @Count(1, 3650) withinDays!: number;
}

export class ApproverLimit {
  /** The `sub` of their token. */
  @StaffName() manager!: string;
  @AmountPerCurrency() upTo!: AmountByCurrency;
}

export class ExceptionSettings {
  @IsOptional() @Count(1, 720) escalateAfterHours = 24;
  @IsOptional() @Count(1, 720) expireAfterHours = 72;
  /** The limit for a manager who is not listed. Absent: no limit. */
  @IsOptional() @AmountPerCurrency() approveUpTo?: AmountByCurrency;
  @IsOptional() @ListOf(ApproverLimit, { max: 500 }) approvers: ApproverLimit[] = [];
}

export const MODES = ['live', 'review', 'shadow'] as const;
export type Mode = (typeof MODES)[number];

/** A refund past a cap needs an exception. */
export class Caps {
  @IsOptional() @AmountPerCurrency() perRefund?: AmountByCurrency;
  @IsOptional() @AmountPerCurrency() perCustomer?: AmountByCurrency;
  @IsOptional() @Count(1, 3650) perCustomerDays = 30;
  /** The cap for the whole shop, by UTC day. */
  @IsOptional() @AmountPerCurrency() perDay?: AmountByCurrency;
}

/** This many customers with one failure, within this many days, make an incident. */
export class IncidentThreshold {
  @IsOptional() @Count(2, 100) customers = 5;
  @IsOptional() @Count(1, 365) withinDays = 7;
}

export class Rulebook {
  @IsOptional() @OneOf(MODES) mode: Mode = 'live';
  @IsOptional() @Flag() paymentsStopped = false;
  @Count(1, 720) offerValidHours!: number;
  /** How long an approved return may take to arrive before a person looks at it. */
  @Count(1, 365) returnWithinDays!: number;
  /** Where returns are sent, as customers are to read it. Absent: a person answers that question. */
  @IsOptional() @Text(500) returnAddress?: string;
  @Count(1, 100) maxRefundsPerOrder!: number;
  @Nested(Rules) rules!: Rules;
  @IsOptional() @Nested(RemediesByReason) remedies?: RemediesByReason;
  @IsOptional() @Nested(UnprovenClaims) unprovenClaims?: UnprovenClaims;
  /** How long the shop may take to answer an action before a person looks at it. */
  @IsOptional() @Count(1, 720) shopActionWithinHours?: number;
  @IsOptional() @Nested(ExceptionSettings) exceptions = new ExceptionSettings();
  @IsOptional() @Nested(Caps) caps = new Caps();
  /** A version in the log may lack it, and then has the default. */
  @IsOptional() @Nested(IncidentThreshold) incidents?: IncidentThreshold = new IncidentThreshold();
}

export class RulebookVersion {
  @Count(1) version!: number;
  @Nested(Rulebook) rulebook!: Rulebook;
}

/** Shadow mode executes nothing, so it also holds what was authorized before it began. */
export const holdsPayments = ({ mode, paymentsStopped }: Rulebook): boolean =>
  paymentsStopped || mode === 'shadow';

export class RulebookPublication extends RulebookVersion {
  @Text() note!: string;
  /** This version stops payments because a log went back, and only a manager's review lets them go. */
  @IsOptional() @Flag() afterRollback?: boolean;
}

export const DEFAULT_SHOP_ACTION_HOURS = 72;

export function remediesFor({ remedies }: Rulebook, reason: Reason): readonly Wish[] {
  const listed: Partial<Record<Reason, Wish[]>> = { ...remedies };
  return listed[reason] ?? ['refund'];
}
