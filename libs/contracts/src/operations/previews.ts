import { REASONS, type Reason } from '../records/claim';
import {
  Amount,
  Count,
  Currency,
  Flag,
  Id,
  ListOf,
  OneOf,
  Optional,
  Text,
  Texts,
  Timestamp,
} from '../schema/fields';
import { declareField } from '../schema/shape';

const Signed = (): PropertyDecorator => (prototype, name) =>
  declareField(prototype.constructor, String(name), { schema: { type: 'integer' } });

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
