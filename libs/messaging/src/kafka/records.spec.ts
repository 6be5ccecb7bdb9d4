import { TOO_DEEP } from '@redress/contracts';
import { fromRecord, withDecodedData } from './records';

it("takes the trace context from the event's attribute, or else from the record's header", () => {
  const read = (headers) => fromRecord({ value: '{}', headers: { ce_type: 't', ...headers } }).traceparent;
  expect(read({ traceparent: 'header', ce_traceparent: 'attribute' })).toBe('attribute');
  expect(read({ traceparent: 'header' })).toBe('header');
});

// github.com/cloudevents/spec, cloudevents/formats/json-format.md (1.0.2), section 3.1.
describe('data_base64', () => {
  const data = { text: 'Café ☕ ???>>>' };
  const base64 = (bytes) => Buffer.from(bytes).toString('base64');
  const encoded = base64(JSON.stringify(data));

  it.each([
    { data_base64: encoded },
    { data_base64: encoded, data: null },
    { data_base64: null, data },
    { data },
  ])('gives the same event for %j', (members) =>
    expect(withDecodedData({ type: 't', ...members })).toEqual({ type: 't', data }),
  );

  it.each([
    ['comes beside data', { data_base64: encoded, data }, 'must not be sent together with data'],
    ['is no string', { data_base64: 7 }, 'must be Base64'],
    ['has a stray character', { data_base64: `!${encoded}` }, 'must be Base64'],
    ['is cut short', { data_base64: encoded.slice(0, -1) }, 'must be Base64'],
    ['holds no JSON', { data_base64: base64('my address') }, 'must be JSON in UTF-8'],
    ['holds no UTF-8', { data_base64: base64([0x22, 0xff, 0x22]) }, 'must be JSON in UTF-8'],
    ['nests too deeply', { data_base64: base64('['.repeat(90_000) + ']'.repeat(90_000)) }, TOO_DEEP],
  ])('is refused if it %s', (_fault, members, cause) =>
    expect(() => withDecodedData({ type: 't', ...members })).toThrow(`data_base64 ${cause}`),
  );
});
