import { takeoverCauseIn } from './takeovers';

it.each([
  ['model_refused', 'The model declined to answer'],
  ['model_http_400', 'The provider refused the request (HTTP 400)'],
  ['model_http_401', 'The provider refused the key (HTTP 401)'],
  ['model_http_503', 'The provider failed (HTTP 503)'],
  ['a_newer_cause', 'A newer cause'],
])('puts %s in words', (cause, words) => expect(takeoverCauseIn(cause)).toBe(words));
