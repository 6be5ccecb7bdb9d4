// What a shop's records become in Redress. Files and a connected shop go through the same mapping.
export * from './cells';
export * from './ids';
export * from './postal-address';
export * from './records';
export * from './text-at';
export * from './tracking-details';
export * from './shopify/gateways';
export * from './shopify/order';
export { shopifyOrder } from './shopify/json';
export type { Line } from './shopify/lines';
