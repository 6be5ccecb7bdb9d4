import { storiesToPlay } from './programme';
import { VISITORS } from './shop';

// The stories share one shop, and each shows all the events of its customer.
it('gives each story a customer of its own', () => {
  const ids = [...storiesToPlay(undefined, true).map(({ customer }) => customer), ...VISITORS].map(
    ({ id }) => id,
  );
  expect(ids).toEqual([...new Set(ids)]);
});
