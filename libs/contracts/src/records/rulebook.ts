import { AmountPerCurrency, Count, Nested, Optional } from '../schema/fields';

export type AmountByCurrency = Partial<Record<string, number>>;

export class DefectiveRule {
  @Count(0, 3650) windowDays!: number;
  /** Items worth less than this together need not come back. */
  @AmountPerCurrency() keepItemsUnder!: AmountByCurrency;
}

/** A reason without a rule goes to a person. */
export class Rules {
  @Optional() @Nested(DefectiveRule) DEFECTIVE?: DefectiveRule;
}

export class Rulebook {
  @Count(1, 720) offerValidHours!: number;
  /** How long an approved return may take to arrive before a person looks at it. */
  @Count(1, 365) returnWithinDays!: number;
  @Count(1, 100) maxRefundsPerOrder!: number;
  @Nested(Rules) rules!: Rules;
}

export class RulebookVersion {
  @Count(1) version!: number;
  @Nested(Rulebook) rulebook!: Rulebook;
}
