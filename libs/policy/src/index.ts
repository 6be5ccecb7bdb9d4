export { policyService } from './policy.module';

export { Backtest, type BacktestReport, type Cost, type Finding } from './backtests/backtest';
export type { Gap } from './backtests/gaps';
export type { RulingOutcome } from './backtests/outcome';
export { allowanceStream } from './caps/allowance';
export { directionStream } from './directions/direction-history';
export { erasureStream } from './erasures/erasure';
export { exceptionNamed } from './exceptions/exception';
export { ExceptionsController } from './exceptions/exceptions.controller';
export { receivePart } from './plans/returns';
export { beginNextStep } from './plans/steps';
export { quoteFor } from './quotes/quoting';
export { remediesStream } from './remedies/remedies';
export { SHOP, rulebookStream } from './rulebooks/rulebook-history';
export { RulebooksController } from './rulebooks/rulebooks.controller';
export { Rulebooks } from './rulebooks/rulebooks.store';
export { BACKUP_ACTOR } from './rulebooks/stop-switch';
export { refundPartsOf, taxContentOf, type RefundParts, type TaxContent } from './rules/refund-parts';
export { isObjection } from './rules/rule';

export { DirectionView } from '@redress/api';
export { revocationStream } from './revocations/revocation';
