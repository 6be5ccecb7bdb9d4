import { byDeadline } from './work';

const dueOn = (...days: number[]) => days.map((day) => ({ dueAt: `2026-03-0${day}T00:00:00Z` }));

describe('the queue', () => {
  it('puts exceptions and tickets in one order, the most urgent first', () =>
    expect(
      byDeadline([
        { items: dueOn(2, 5), hasMore: false },
        { items: dueOn(1, 3), hasMore: false },
      ]),
    ).toEqual(dueOn(1, 2, 3, 5)));

  it('holds back what an unread page could come before', () =>
    expect(
      byDeadline([
        { items: dueOn(2, 5), hasMore: false },
        { items: dueOn(1, 3), hasMore: true },
      ]),
    ).toEqual(dueOn(1, 2, 3)));
});
