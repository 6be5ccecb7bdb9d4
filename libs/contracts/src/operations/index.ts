// What the routes under /v1/operations answer. Only they read across the services' logs.
export * from './audit';
export * from './diagnosis';
export * from './overview';
export * from './previews';
export * from './shop';
export * from './timeline';

// GET /v1/operations/refunds.csv?from=&to= (RFC 3339 times, `to` not included) answers text/csv.
// GET /v1/cases/{id}/events sends server-sent events named `case`, each with what GET /v1/cases/{id} answers.
