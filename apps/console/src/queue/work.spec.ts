import { byUrgency } from './work';

const dueOn = (...days: number[]) => days.map((day) => ({ dueAt: `2026-03-0${day}T00:00:00Z` }));

describe('the queue', () => {
  it('puts exceptions and tickets in one order, the most urgent first', () =>
    expect(
      byUrgency([
        { items: dueOn(2, 5), hasMore: false },
        { items: dueOn(1, 3), hasMore: false },
      ]),
    ).toEqual(dueOn(1, 2, 3, 5)));

  it('puts an urgent ticket before any deadline', () => {
    const urgent = { ...dueOn(9)[0], isUrgent: true };
    expect(
      byUrgency([
        { items: dueOn(2, 5), hasMore: false },
        { items: [urgent, ...dueOn(1, 3)], hasMore: true },
      ]),
    ).toEqual([urgent, ...dueOn(1, 2, 3)]);
  });

  it('holds back what an unread page could come before', () =>
    expect(
      byUrgency([
        { items: dueOn(2, 5), hasMore: false },
        { items: dueOn(1, 3), hasMore: true },
      ]),
    ).toEqual(dueOn(1, 2, 3)));
});
