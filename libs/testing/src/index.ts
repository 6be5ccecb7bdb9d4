export * from './until';
export * from './stand-ins/loopback';
export * from './stand-ins/model';
export * from './stand-ins/stripe';
export * from './stand-ins/stripe-charge';
export * from './built-command';
export * from './given';
export * from './records';
