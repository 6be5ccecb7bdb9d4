import { HOUR, MINUTE, plus } from '@redress/contracts';
import { CircuitBreaker } from './circuit-breaker';

const NOW = '2026-01-01T00:00:00.000Z';
const [LATER, MUCH_LATER] = [plus(NOW, MINUTE), plus(NOW, 2 * MINUTE)];

function after(...causes: (string | undefined)[]) {
  const breaker = new CircuitBreaker();
  for (const cause of causes) breaker.ended(breaker.admit(NOW), NOW, cause);
  return breaker;
}

it('skips a model after five outages in a row, and probes with one call until it is back', () => {
  const breaker = after(...Array(5).fill('model_timed_out'));
  expect([NOW, LATER, LATER].map((now) => breaker.admit(now))).toEqual(['skip', 'probe', 'skip']);
  breaker.ended('probe', LATER, 'model_http_503');
  expect([LATER, MUCH_LATER].map((now) => breaker.admit(now))).toEqual(['skip', 'probe']);
  breaker.ended('probe', MUCH_LATER);
  expect(breaker.admit(MUCH_LATER)).toBe('call');
});

it('probes when the clock is set back', () =>
  expect(after(...Array(5).fill('model_timed_out')).admit(plus(NOW, -25 * HOUR))).toBe('probe'));

it('counts from the last success', () => {
  const four = Array(4).fill('model_unreachable');
  expect(after(...four, undefined, ...four).admit(NOW)).toBe('call');
});

it.each(['model_http_400', 'model_answer_malformed', 'out_of_steps', 'too_much_to_read'])(
  'does not hold %s against the model',
  (cause) => expect(after(...Array(9).fill(cause)).admit(NOW)).toBe('call'),
);
