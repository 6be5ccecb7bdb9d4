import { DAY, plus } from '@redress/contracts';
import { NOW, given } from '@redress/testing';
import { MAX_CASES, belongsToNext, closeIncident, gather } from './gathering';
import { incidentId, incidentStream } from './incident';
import { ticketOf } from './incident-view';

const affected = (customerId, { day = 0, orderId = `o_${customerId}` } = {}) => ({
  caseId: `k_${orderId}`,
  customerId,
  orderId,
  reason: 'DEFECTIVE',
  at: plus(NOW, day * DAY),
});
const fails = (customerId, when?) => (state) =>
  gather(state, {
    failure: { kind: 'defect', sku: 'EB' },
    affected: affected(customerId, when),
    threshold: { customers: 3, withinDays: 7 },
  });
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const quiet = given(incidentStream, 'tkt_1');
const open = quiet.after(fails('a'), fails('b'), fails('c'));
const closed = open.after((state) => closeIncident(state, 'Bad batch'));
const ticket = ({ state }) => ticketOf(state, NOW);

describe('an incident', () => {
  it('opens once, at the threshold, and goes on gathering', () => {
    expect(ticket(quiet.after(fails('a'), fails('b')))).toBeUndefined();
    expect(open.types).toEqual(['FailureCounted', 'IncidentOpened']);
    const later = open.when(fails('d', { day: 30 }));
    expect(later.types).toEqual(['FailureCounted']);
    expect(ticket(later)).toMatchObject({ kind: 'incident', status: 'open', incident: { customers: 4 } });
  });

  it('counts customers, not complaints', () =>
    expect(
      ticket(quiet.after(fails('b'), ...times(9, (i) => fails('a', { orderId: `o${i}` })))),
    ).toBeUndefined());

  it('counts an order once', () => expect(open.when(fails('a', { day: 1 })).events).toEqual([]));

  it.each([
    [[0, 4, 7], true],
    [[7, 0, 4], true],
    [[0, 4, 8], false],
    [[8, 4, 0], false],
  ])('for failures on days %j opens: %s', (days, opens) =>
    expect(ticket(quiet.after(...days.map((day) => fails(`c${day}`, { day })))) !== undefined).toBe(opens),
  );

  it('takes nothing once closed, and passes on only new failures', () => {
    expect(closed.when(fails('d', { day: 1 })).events).toEqual([]);
    const candidates = [affected('d', { day: 1 }), affected('d', { day: -1 }), affected('a', { day: 1 })];
    expect(candidates.map((each) => belongsToNext(closed.state, each))).toEqual([true, false, false]);
  });

  it('keeps a bounded state, and says when it lists fewer than are affected', () => {
    const trickle = quiet.after(...times(200, (i) => fails(`c${i}`, { day: i * 5 })));
    const oneBuyer = quiet.after(...times(200, (i) => fails('a', { orderId: `o${i}` })));
    const flood = open.after(...times(MAX_CASES, (i) => fails(`c${i}`)));
    expect([trickle, oneBuyer, flood].map(({ state }) => state.cases.length)).toEqual([2, 5, MAX_CASES]);
    expect(ticket(flood).incident.overflowed).toBe(true);
    expect(flood.when(fails('z')).events).toEqual([]);
  });

  it("is the same for a carrier's name in any case, and another for another method", () => {
    const idOf = (carrier, method) => incidentId({ kind: 'delivery', carrier, method }, 0);
    expect(idOf('DHL ', 'express')).toBe(idOf('dhl', 'Express'));
    expect(idOf('dhl', 'express')).not.toBe(idOf('dhl', 'standard'));
  });
});
