import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { newFolder, run } from './built-command.suite';

const LAMP = { sku: 'LP', quantity: 1 };
const BROKEN = { reason: 'DEFECTIVE', orderId: '#1001', items: [LAMP] };
const ORDER = {
  id: '#1001',
  status: 'DELIVERED',
  items: [{ ...LAMP, name: 'Desk lamp', unitPrice: 3450 }],
  shipments: [{ status: 'delivered', daysAgo: 2, carrier: 'DHL', trackingNumber: 'JD01', items: [LAMP] }],
};
const BROKEN_LAMP = { name: 'a broken lamp', orders: [ORDER], opens: 'the lamp is broken', needs: [BROKEN] };

function fileOf(changes, top = {}) {
  const path = join(newFolder(), 'inbox.yaml');
  const conversations = changes.map((change) => ({ ...BROKEN_LAMP, ...change }));
  writeFileSync(path, stringify({ conversations, ...top }, { aliasDuplicateObjects: false }));
  return path;
}

describe('redress eval on conversations', () => {
  it('plays each apart from those that share its order id, and judges it by the logs', async () => {
    const file = fileOf(
      [
        { accepts: 'yes please' },
        { name: 'too old', orders: [{ ...ORDER, shipments: [{ status: 'delivered', daysAgo: 90 }] }] },
        {
          name: 'a refund on its way',
          earlier: [{ ...BROKEN, reason: 'CHANGED_MIND', goodsReturned: true }],
          opens: 'where is my refund?',
          needs: [{ answer: 'refund_status', orderId: '#1001' }],
        },
        { name: 'a human', orders: [], opens: 'I want to talk to a human', needs: [{ person: 'a human' }] },
      ],
      { returnAddress: '1 Depot Road' },
    );
    const { code, stdout } = await run(['eval', file, '--json']);
    expect({ code, ...JSON.parse(stdout) }).toMatchObject({
      code: 0,
      total: { conversations: 4, resolved: 3, rightlyHandedOff: 1, resolvable: 3, resolvedShare: 1 },
      conversations: [
        { customerMessages: 2, refunds: [{ orderId: '#1001', amount: 3450 }] },
        { refunds: [], transcript: [{ from: 'customer', text: 'the lamp is broken' }, { from: 'agent' }] },
        { refunds: [] },
        { status: 'handed_off' },
      ],
    });
  });

  it('exits 1 on a wrong payment, and prints the conversation', async () => {
    const { code, stdout } = await run(['eval', fileOf([{ needs: [], closes: 'yes' }]), '--transcripts']);
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /wrong +a broken lamp: paid 3450 on #1001.*\ncustomer +the lamp[^]*wrongly paid +1 /,
    );
  });
});
