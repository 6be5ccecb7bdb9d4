import 'reflect-metadata';

export * from './auth/auth.guard';
export * from './auth/key-pair';
export * from './auth/principal';
export * from './auth/tokens';
export * from './config/kafka';
export * from './config/settings';
export * from './hosting/cluster-storage';
export * from './hosting/embedded';
export * from './hosting/host';
export * from './hosting/process';
export * from './hosting/service';
export * from './hosting/standalone';
export * from './http/answers';
export * from './http/inputs';
export * from './http/problem';
export * from './logging/logger';
