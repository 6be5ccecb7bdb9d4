import { fromRecord } from './records';

it('refuses a record that is nested too deeply', () => {
  const value = '['.repeat(100_000) + ']'.repeat(100_000);
  expect(() => fromRecord({ value, headers: { ce_type: 'complaint.submitted' } })).toThrow(
    'more than 64 levels',
  );
});
