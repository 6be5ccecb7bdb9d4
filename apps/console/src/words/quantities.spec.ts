import { percent } from './quantities';

it('rounds no share to none or to all', () =>
  expect([0, 1, 333, 999, 1000].map((part) => percent(part, 1000))).toEqual([
    '0%',
    'under 1%',
    '33%',
    'over 99%',
    '100%',
  ]));
