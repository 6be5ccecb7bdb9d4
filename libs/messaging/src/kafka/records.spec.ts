import { fromRecord } from './records';

it("takes the trace context from the event's attribute, or else from the record's header", () => {
  const read = (headers) => fromRecord({ value: '{}', headers: { ce_type: 't', ...headers } }).traceparent;
  expect(read({ traceparent: 'header', ce_traceparent: 'attribute' })).toBe('attribute');
  expect(read({ traceparent: 'header' })).toBe('header');
});
