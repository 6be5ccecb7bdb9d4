import { guessInWords } from './guess';

const orders = [{ id: '#1', items: [{ sku: 'm1', name: 'Mug' }] }];

it.each([
  [
    { reason: 'DEFECTIVE', orderId: '#1', items: [{ sku: 'm1', quantity: 2 }], wants: 'exchange' },
    'Defective item. About 2 × Mug in order #1. Wants an exchange.',
  ],
  [{ items: [{ sku: 'm1' }, { sku: 'x9' }] }, 'About Mug, x9.'],
  [{ topic: 'change_address', orderId: '#2' }, 'Change of address. About order #2.'],
  [{ reason: 'CANCEL', topic: 'cancellation' }, 'Cancellation.'],
  [{}, ''],
])('the guess %j reads "%s"', (reading, words) => expect(guessInWords(reading, orders)).toBe(words));
