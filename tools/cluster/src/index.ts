export type { KafkaSecurity } from './kafka-settings';
export * from './local-cluster';
export * from './local-kafka';
export * from './local-postgres';
export * from './ports';
export * from './postgres-dump';
export * from './replica';
export * from './stripe-mock';
