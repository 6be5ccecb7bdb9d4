export * from './books';
export * from './graph';
export * from './scopes.client';
export * from './shopify.client';
export * from './shopify.config';
