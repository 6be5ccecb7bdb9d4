export * from './audit';
export type { RollbackRecord } from './checks/rollbacks';
export { CHECKS, type Code, type Finding, type Place } from './findings';
export * from './log/checkpoint-file';
export type { StreamHead } from './log/chains';
