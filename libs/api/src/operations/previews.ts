import {
  Amount,
  Count,
  Currency,
  Flag,
  Id,
  ListOf,
  OneOf,
  REASONS,
  Text,
  Texts,
  Timestamp,
  type Reason,
} from '@redress/contracts/browser';
import { IsOptional, IsInt } from 'class-validator';

const STANDINGS = ['paid', 'quoted', 'denied'] as const;
type Standing = (typeof STANDINGS)[number];

export class BacktestFinding {
  @Id() caseId!: string;
  @Id() customerId!: string;
  @IsOptional() @Id() orderId?: string;
  @OneOf(REASONS) reason!: Reason;
  @Timestamp() decidedAt!: string;
  @Count(1) rulebookVersion!: number;
  @OneOf(STANDINGS) standing!: Standing;
  /** The recorded outcome in words, such as "79.00 USD, after a return". */
  @Text() recorded!: string;
  @IsOptional() @Text() candidate?: string;
  /** The outcome under the rulebook in force. */
  @IsOptional() @Text() inForce?: string;
  /** The rulebook in force flips it too, so the candidate is not the cause. */
  @Flag() alreadyInForce!: boolean;
  /** Why the record cannot answer, in words. */
  @IsOptional() @Text() gap?: string;
}

export class BacktestCost {
  @Currency() currency!: string;
  @OneOf(STANDINGS) standing!: Standing;
  @Count() claims!: number;
  @Amount() recorded!: number;
  @Amount() candidate!: number;
  /** What the rulebook in force would cost, less `recorded`. The rest of `candidate - recorded` is the candidate's doing. */
  @IsInt() alreadyInForce!: number;
}

/** POST /v1/operations/direction-previews?key=, whose body is a `Direction`. */
export class Preview {
  /** The version in force. 0: none has been set. */
  @Count() comparedWith!: number;
  /** The changes from that version to the candidate, in plain language. */
  @Texts() changes!: string[];
}

/** POST /v1/operations/backtests, whose body is a `Rulebook`. */
export class BacktestResult extends Preview {
  @Count() decisions!: number;
  /** The decisions that the candidate makes otherwise than the rulebook in force. The lists hold the newest 200 of each. */
  @Count() flipCount!: number;
  @Count() gapCount!: number;
  @ListOf(BacktestFinding) flips!: BacktestFinding[];
  @ListOf(BacktestFinding) gaps!: BacktestFinding[];
  @ListOf(BacktestCost) costs!: BacktestCost[];
}

export class DirectionQuery {
  @IsOptional() @Id() key?: string;
}

export class ComparisonQuery {
  /** Without it, the version before. */
  @IsOptional() @Count(1) comparedWith?: number;
}

/** GET /v1/operations/rulebooks/{version} */
export class RulebookInWords extends Preview {
  /** Each setting and its value. */
  @Texts() settings!: string[];
}
