import { inquiryStream } from './inquiry';
import { refreshEvidence, startTurn } from './turns';

const large = (...ids: string[]) => ids.map((id) => ({ id, note: 'x'.repeat(250_000) }));
const after = (inquiry, events) => events.reduce(inquiryStream.evolve, inquiry);
const fresh = inquiryStream.initial('k');
const started = after(fresh, startTurn(fresh, 'c', { caseId: 'k', turn: 1 }));

/** Each event that a reading records, with the ids of the orders that tools see after it. */
function reading(from, orders) {
  const steps = [];
  for (let inquiry = from; ;) {
    const [event] = refreshEvidence(inquiry, 1, { orders, charges: [] });
    if (!event) return { steps, inquiry };
    inquiry = after(inquiry, [event]);
    steps.push([event.type, event.data.orders?.length, inquiry.evidence.orders.map(({ id }) => id).join('')]);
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
  const { inquiry } = reading(started, large('a', 'b', 'c', 'd'));
  expect(reading(inquiry, large('a', 'b', 'e')).steps).toEqual([
    ['OrdersPartRead', 1, 'abcd'],
    ['EvidenceRead', undefined, 'abe'],
  ]);
  expect(reading(inquiry, large('a', 'b', 'c')).inquiry.evidence.orders).toHaveLength(3);
});
