import { given } from '@redress/testing';
import { refreshEvidence } from './evidence';
import { sessionStream } from './session-stream';
import { startTurn } from './turns';

const large = (...ids: string[]) => ids.map((id) => ({ id, note: 'x'.repeat(250_000) }));
const after = (session, events) => events.reduce(sessionStream.evolve, session);
const fresh = sessionStream.initial('k');
const started = after(fresh, startTurn(fresh, 'c', { caseId: 'k', turn: 1 }));

/** Each event that a reading records, with the ids of the orders that tools see after it. */
function reading(from, orders) {
  const steps = [];
  for (let session = from; ;) {
    const [event] = refreshEvidence(session, 1, { orders, charges: [] });
    if (!event) return { steps, session };
    session = after(session, [event]);
    steps.push([event.type, event.data.orders?.length, session.evidence.orders.map(({ id }) => id).join('')]);
  }
}

it('records orders that fit one event as the last release does', () =>
  expect(reading(started, large('a', 'b')).steps).toEqual([['EvidenceRead', 2, 'ab']]));

it('keeps parts out of EvidenceRead, and shows none until all are there', () =>
  expect(reading(started, large('a', 'b', 'c')).steps).toEqual([
    ['OrdersPartRead', 2, ''],
    ['OrdersPartRead', 1, ''],
    ['EvidenceRead', undefined, 'abc'],
  ]));

it('records a later reading from the first order that differs', () => {
  const { session } = reading(started, large('a', 'b', 'c', 'd'));
  expect(reading(session, large('a', 'b', 'e')).steps).toEqual([
    ['OrdersPartRead', 1, 'abcd'],
    ['EvidenceRead', undefined, 'abe'],
  ]);
  expect(reading(session, large('a', 'b', 'c')).session.evidence.orders).toHaveLength(3);
});

it('knows its customer when a restore leaves a follow-up as the first turn', () => {
  const { state } = given(sessionStream, 'case1').after((session) =>
    startTurn(session, 'c1', { caseId: 'case1', turn: 4, followUp: true }),
  );
  expect(state.customerId).toBe('c1');
});
