export * from './api';
export * from './conversation';
export * from './customer';
export * from './deployment';
export * from './embedded-deployment';
export * from './orders';
export * from './purchase';
export * from './shop';
