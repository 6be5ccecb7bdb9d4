import { fromStripeUnits, toStripeUnits } from './stripe-units';

it.each([
  ['86.40 USD', 8640, 8640],
  ['500 JPY', 500, 500],
  ['1.250 KWD', 1250, 1250],
  ['1000.00 HUF', 100_000, 100_000],
  ['500 ISK', 500, 50_000],
  ['500.00 MGA', 50_000, 500],
])("sends %s in Stripe's own units", (money, amount, units) => {
  const currency = money.slice(-3);
  expect([toStripeUnits(amount, currency), fromStripeUnits(units, currency)]).toEqual([units, amount]);
});

it.each([
  [0, 'USD'],
  [150, 'MGA'],
  [500, 'UGX'],
  [5124, 'KWD'],
])('will not send %i %s', (amount, currency) => expect(toStripeUnits(amount, currency)).toBeUndefined());
