export * from './browser';
export * from './ids';
export * from './schema/json-schema';
export * from './size';
