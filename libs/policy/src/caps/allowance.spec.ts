import { dayOf } from '@redress/contracts';
import { aQuote, given } from '@redress/testing';
import { allowanceStream, committedIn, returnAllowance, takeAllowance } from './allowance';

const remedy = (id, amount, change = {}) => ({ caseId: id, quote: aQuote({ id, amount, ...change }) });
const take =
  (...args) =>
  (allowance) =>
    takeAllowance(allowance, remedy(...args), { USD: 10_000, EUR: 5000 });
const day = given(allowanceStream, '2026-09-11').after(take('q1', 6000));

describe("the day's allowance", () => {
  it('can be filled and not passed', () => {
    expect(day.when(take('q2', 4000)).types).toEqual(['AllowanceTaken']);
    expect(day.when(take('q2', 4001)).events).toEqual([]);
  });

  it('counts a quote once, and each currency apart', () =>
    expect(
      committedIn(
        day.after(take('q1', 6000), take('q2', 5000, { currency: 'EUR' }), take('q3', 1, { currency: 'GBP' }))
          .state,
      ),
    ).toEqual({ USD: 6000, EUR: 5000 }));

  it('is passed only by an exception to this very cap, which then counts', () => {
    expect(day.when(take('q2', 9000, { exceptionFor: ['review'] })).events).toEqual([]);
    expect(committedIn(day.after(take('q2', 9000, { exceptionFor: ['daily_cap'] })).state)).toEqual({
      USD: 15_000,
    });
  });

  it('has room again when a quote gives its part back', () =>
    expect(
      day.after((allowance) => returnAllowance(allowance, remedy('q1', 6000))).when(take('q2', 10_000)).types,
    ).toEqual(['AllowanceTaken']));

  it('goes by the day in UTC', () => expect(dayOf('2026-09-11T23:30:00-02:00')).toBe('2026-09-12'));
});
