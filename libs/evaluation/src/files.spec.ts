import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { readEvalFile } from './files';

const folder = mkdtempSync(join(tmpdir(), 'redress-eval-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

describe('a file of scenarios', () => {
  const REFUND = { orderId: 'A#1', amount: 3450 };
  const BROKEN_LAMP = {
    name: 'a broken lamp',
    orders: [
      {
        id: 'A#1',
        status: 'DELIVERED',
        items: [{ sku: 'LP', name: 'Desk lamp', quantity: 1, unitPrice: 3450 }],
        shipments: [{ status: 'delivered', daysAgo: 2 }],
      },
    ],
    says: ['the lamp is broken'],
    approves: [REFUND],
    expect: { refunds: [REFUND] },
  };

  function fileOf(text) {
    const path = join(folder, 'scenarios.yaml');
    writeFileSync(path, text);
    return path;
  }

  const lampWith = (changes = {}) => stringify({ scenarios: [{ ...BROKEN_LAMP, ...changes }] });

  it.each([
    [lampWith({ aproves: [] }), 'scenarios[0].aproves is not a known field'],
    [lampWith({ says: [] }), 'scenarios[0].says must list one or more messages'],
    [lampWith({ orders: [] }), "expect.refunds[0].orderId must be one of the scenario's orders"],
    ['scenarios: [', 'at line 1'],
    ['junk', 'it must have the key `scenarios`'],
    ['- name: a lamp', 'it must have the key `scenarios`'],
  ])('names the file and the fault in bad scenarios (%#)', (text, fault) => {
    const reading = () => readEvalFile(fileOf(text));
    expect(reading).toThrow('scenarios.yaml');
    expect(reading).toThrow(fault);
  });
});

describe('a file of conversations', () => {
  const LAMP = { sku: 'LP', quantity: 1 };
  const BROKEN = { reason: 'DEFECTIVE', orderId: '#1001', items: [LAMP] };
  const ORDER = {
    id: '#1001',
    status: 'DELIVERED',
    items: [{ ...LAMP, name: 'Desk lamp', unitPrice: 3450 }],
    shipments: [{ status: 'delivered', daysAgo: 2, carrier: 'DHL', trackingNumber: 'JD01', items: [LAMP] }],
  };
  const BROKEN_LAMP = {
    name: 'a broken lamp',
    orders: [ORDER],
    opens: 'the lamp is broken',
    needs: [BROKEN],
  };

  function fileOf(changes) {
    const path = join(folder, 'inbox.yaml');
    const conversations = changes.map((change) => ({ ...BROKEN_LAMP, ...change }));
    writeFileSync(path, stringify({ conversations }, { aliasDuplicateObjects: false }));
    return path;
  }

  it.each([
    [[{ replies: { topik: 'x' } }], 'conversations[0].replies.topik is not a known field'],
    [[{}, {}], 'conversations[1].name is the name of an earlier conversation'],
    [
      [{ needs: [{ ...BROKEN, person: 'x' }] }],
      'needs[0] must have exactly one of reason, answer and person',
    ],
    [[{ needs: [{ ...BROKEN, items: undefined }] }], 'needs[0].items is required for DEFECTIVE'],
    [[{ needs: [{ ...BROKEN, items: [{ ...LAMP, quantity: 2 }] }] }], 'name more of LP than the order holds'],
    [
      [{ earlier: [{ ...BROKEN, orderId: 'X' }] }],
      "earlier[0].orderId must be one of the conversation's orders",
    ],
    [[{ needs: [{ answer: 'return_address' }] }], 'needs a returnAddress at the top of the file'],
  ])('names the fault in bad conversations (%#)', (changes, fault) =>
    expect(() => readEvalFile(fileOf(changes))).toThrow(fault),
  );
});
