import { DEFAULT_TEMPLATES } from '../templates/defaults';
import { render } from '../templates/phrase';
import { denying } from './conversation';

it.each([
  ['LATE_DELIVERY', 'No delivery fee was paid for order o1'],
  ['DEFECTIVE', 'Nothing was paid for that on order o1'],
] as const)('says what was free when a %s claim has nothing to refund', (reason, words) => {
  const { body } = denying('nothing_paid', { code: 'nothing_paid', reason, orderId: 'o1' });
  expect(render(DEFAULT_TEMPLATES, body).text).toContain(words);
});
