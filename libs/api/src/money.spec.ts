import fc from 'fast-check';
import { decimalOf, minorUnitsIn, money } from './money';

describe('money for staff', () => {
  it.each([
    [8640, 'USD', '86.40 USD'],
    [5, 'EUR', '0.05 EUR'],
    [15_000, 'JPY', '15,000 JPY'],
    [1_234_567, 'KWD', '1,234.567 KWD'],
    [12_300, 'HUF', '123.00 HUF'],
    [-250, 'GBP', '−2.50 GBP'],
    [999_999_999_999, 'USD', '9,999,999,999.99 USD'],
  ])('shows %d %s as %s', (amount, currency, shown) => expect(money({ amount, currency })).toBe(shown));

  it.each([
    ['258.71', 'USD', 25_871],
    [' 40 ', 'USD', 4000],
    ['1.5', 'KWD', 1500],
    ['6000', 'JPY', 6000],
  ])('reads "%s" %s as %d', (text, currency, amount) => expect(minorUnitsIn(text, currency)).toBe(amount));

  it.each([
    ['1,000', 'USD'],
    ['1.005', 'USD'],
    ['1.000', 'JPY'],
    ['-5', 'USD'],
    ['1e3', 'USD'],
    ['', 'USD'],
    ['10000000000', 'USD'],
  ])('refuses "%s" as %s', (text, currency) => expect(minorUnitsIn(text, currency)).toBeUndefined());

  it('reads back every amount that it puts in a field', () =>
    fc.assert(
      fc.property(
        fc.integer({ min: 0, max: 999_999_999_999 }),
        fc.constantFrom('USD', 'JPY', 'KWD'),
        (amount, currency) => minorUnitsIn(decimalOf({ amount, currency }), currency) === amount,
      ),
      { seed: 1 },
    ));
});
