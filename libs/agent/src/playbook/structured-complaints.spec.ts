import { playbookStep, told } from '../sessions/session.suite';
import { converse } from './playbook.suite';
import { orders, records } from './three-orders.suite';

const sends = (complaint, text?) => told(orders, text, { complaint }).when(playbookStep);
const lastOf = ({ events }) => events.at(-1).data;
const LAMP = [{ sku: 'Desk lamp', quantity: 1 }];

describe('a structured complaint', () => {
  it.each(['thanks', 'the earbuds are broken', 'yes if it is today'])(
    'is claimed as it is beside "%s"',
    (text) => {
      const complaint = { reason: 'CHANGED_MIND', orderId: 'o2' };
      expect(lastOf(sends(complaint, text)).claim).toEqual(complaint);
    },
  );

  it.each([
    [{ reason: 'CANCEL' }, 'o3'],
    [{ reason: 'DEFECTIVE', items: LAMP }, 'o2'],
  ])('with no order, as in %j, takes the only one that fits', (complaint, orderId) =>
    expect(lastOf(sends(complaint)).claim).toEqual({ reason: complaint.reason, orderId }),
  );

  it('keeps its reason through the question on the order', () => {
    const story = sends({ reason: 'REPLACEMENT_LOST' });
    expect(lastOf(converse('the lamp', { ...records, story })).claim).toEqual({
      reason: 'REPLACEMENT_LOST',
      orderId: 'o2',
    });
  });

  it('gives way to another trouble that is stated afterwards', () => {
    const story = sends({ reason: 'CHANGED_MIND' });
    expect(lastOf(converse('the lamp is broken', { ...records, story })).claim).toEqual({
      reason: 'DEFECTIVE',
      orderId: 'o2',
    });
  });

  it('with no reason is not closed by thanks', () => {
    const story = sends({ orderId: 'o2' });
    expect(lastOf(converse('thanks', { ...records, story })).reply.asks).toBeDefined();
  });
});
