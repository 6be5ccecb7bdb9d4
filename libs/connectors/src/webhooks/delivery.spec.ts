import { HOUR } from '@redress/contracts';
import { deliveryStream, recordAttempt, requeue } from './delivery';

const START = '2026-09-04T10:00:00.000Z';
const after = (delivery, events, time) =>
  events.reduce((state, event) => deliveryStream.evolve(state, { ...event, time }), delivery);
const queued = (personal) =>
  after(deliveryStream.initial('msg_1'), [{ type: 'DeliveryQueued', data: { personal } }], START);
const failing = (delivery) =>
  after(delivery, recordAttempt(delivery, { httpStatus: 500 }, delivery.dueAt, 0), delivery.dueAt);

it('is given up after eleven attempts in about three days, and starts again on request', () => {
  let delivery = queued({ text: '{}' });
  while (delivery.status === 'pending') delivery = failing(delivery);
  const hours = (Date.parse(delivery.attempts.at(-1).at) - Date.parse(START)) / HOUR;
  expect([delivery.status, delivery.attempts.length, Math.round(hours)]).toEqual(['failed', 11, 76]);
  expect(failing(after(delivery, requeue(delivery), START)).dueAt).toBe('2026-09-04T10:00:05.000Z');
});

it('is given up at once when its message is erased', () =>
  expect(failing(queued(undefined)).status).toBe('failed'));
