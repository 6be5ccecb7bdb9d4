import fc from 'fast-check';
import { MAX_AMOUNT, formatMoney, shareOut, sum, toMinorUnits } from './money';

const amounts = fc.integer({ min: 0, max: MAX_AMOUNT });

it('shares an amount out exactly', () =>
  fc.assert(
    fc.property(
      amounts,
      fc.array(amounts, { minLength: 1 }),
      (amount, weights) => sum(shareOut(amount, weights)) === amount,
    ),
    { seed: 1 },
  ));

it('reads back what it formats', () =>
  fc.assert(
    fc.property(
      amounts,
      fc.constantFrom('USD', 'JPY', 'KWD'),
      (amount, currency) => toMinorUnits(formatMoney({ amount, currency }).slice(0, -4), currency) === amount,
    ),
    { seed: 1 },
  ));

it.each(['1.001', '-1', '1e3', ''])('refuses "%s" as USD', (text) =>
  expect(() => toMinorUnits(text, 'USD')).toThrow('not an amount'),
);
