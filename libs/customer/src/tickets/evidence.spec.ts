import { LIST_ORDERS } from '@redress/contracts';
import { PermanentFailure } from '@redress/event-store';
import { EvidenceClient } from './evidence.client';

const records = (count: number, bytes = 0) =>
  Array.from({ length: count }, (_, n) => ({ id: `r${n}`, note: 'x'.repeat(bytes) }));

async function attached(orders: object, charges: object = { charges: [] }) {
  const error = jest.fn();
  const ask = async (request) => {
    const answer = request === LIST_ORDERS ? orders : charges;
    if (answer instanceof Error) throw answer;
    return answer;
  };
  const client = new EvidenceClient({ logger: { error } }, { ask });
  const evidence = await client.for({ customerId: 'c', refunds: new Map() }, { caseId: 'k', ticketId: 't' });
  return { ...evidence, logged: error.mock.calls.length };
}

it('names the orders and charges that a ticket leaves out, whoever left them out', async () => {
  const evidence = await attached({ orders: records(6), omitted: ['r6'] }, { charges: records(3, 90_000) });
  expect(evidence).toMatchObject({ moreOrders: ['r5', 'r6'], moreCharges: ['r2'], incomplete: undefined });
  expect([evidence.orders.length, evidence.charges.length]).toEqual([5, 2]);
});

it('names an order that is too large for an event', async () =>
  expect(await attached({ orders: records(1, 950_000) })).toMatchObject({ orders: [], moreOrders: ['r0'] }));

it('says and logs that records can never be read, and leaves an outage to be retried', async () => {
  const evidence = await attached(new PermanentFailure('too large'), { charges: records(1) });
  expect(evidence).toMatchObject({ orders: [], charges: records(1), incomplete: true, logged: 1 });
  await expect(attached(new Error('down'))).rejects.toThrow('down');
});
