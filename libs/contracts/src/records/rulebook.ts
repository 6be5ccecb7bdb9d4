import { AmountPerCurrency, Count, Flag, Id, ListOf, Nested, OneOf, Optional, Text } from '../schema/fields';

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

/** A rule that has nothing to set. */
export class PlainRule {}

/** A reason without a rule goes to a person. */
export class Rules {
  @Optional() @Nested(DefectiveRule) DEFECTIVE?: DefectiveRule;
  @Optional() @Nested(PlainRule) NOT_RECEIVED?: PlainRule;
  @Optional() @Nested(ReplacementLostRule) REPLACEMENT_LOST?: ReplacementLostRule;
  @Optional() @Nested(LateDeliveryRule) LATE_DELIVERY?: LateDeliveryRule;
  @Optional() @Nested(DuplicateChargeRule) DUPLICATE_CHARGE?: DuplicateChargeRule;
  @Optional() @Nested(PlainRule) CANCEL?: PlainRule;
  @Optional() @Nested(WindowRule) CHANGED_MIND?: WindowRule;
}

export class ApproverLimit {
  /** The `sub` of their token. */
  @Id() manager!: string;
  @AmountPerCurrency() upTo!: AmountByCurrency;
}

export class ExceptionSettings {
  @Optional() @Count(1, 720) escalateAfterHours = 24;
  @Optional() @Count(1, 720) expireAfterHours = 72;
  /** For a manager who is not listed. Absent: no limit. */
  @Optional() @AmountPerCurrency() approveUpTo?: AmountByCurrency;
  @Optional() @ListOf(ApproverLimit, { max: 500 }) approvers: ApproverLimit[] = [];
}

export const MODES = ['live', 'review', 'shadow'] as const;
export type Mode = (typeof MODES)[number];

/** A refund past a cap needs an exception. */
export class Caps {
  @Optional() @AmountPerCurrency() perRefund?: AmountByCurrency;
  @Optional() @AmountPerCurrency() perCustomer?: AmountByCurrency;
  @Optional() @Count(1, 3650) perCustomerDays = 30;
  /** For the whole shop, by UTC day. */
  @Optional() @AmountPerCurrency() perDay?: AmountByCurrency;
}

/** This many customers with one failure, within this many days, make an incident. */
export class IncidentThreshold {
  @Optional() @Count(2, 100) customers = 5;
  @Optional() @Count(1, 365) withinDays = 7;
}

export class Rulebook {
  @Optional() @OneOf(MODES) mode: Mode = 'live';
  @Optional() @Flag() paymentsStopped = false;
  @Count(1, 720) offerValidHours!: number;
  /** How long an approved return may take to arrive before a person looks at it. */
  @Count(1, 365) returnWithinDays!: number;
  /** Where returns are sent, as customers are to read it. Absent: a person answers that question. */
  @Optional() @Text(500) returnAddress?: string;
  @Count(1, 100) maxRefundsPerOrder!: number;
  @Nested(Rules) rules!: Rules;
  @Optional() @Nested(ExceptionSettings) exceptions = new ExceptionSettings();
  @Optional() @Nested(Caps) caps = new Caps();
  /** A version in the log may lack it, and then has the default. */
  @Optional() @Nested(IncidentThreshold) incidents?: IncidentThreshold = new IncidentThreshold();
}

export class RulebookVersion {
  @Count(1) version!: number;
  @Nested(Rulebook) rulebook!: Rulebook;
}

/** Shadow mode executes nothing, so it also holds what was authorized before it began. */
export const holdsPayments = ({ mode, paymentsStopped }: Rulebook): boolean =>
  paymentsStopped || mode === 'shadow';
