import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Streams } from '@redress/event-store';
import { eventsIn, withLogs } from '@redress/history';
import { chargeStream } from '@redress/payments';
import Sqlite from 'better-sqlite3';
import { newFolder, run } from './built-command.suite';
import { usePlayedShop } from './played-shop.suite';
import { checkReadModels, isSound } from './replaying/read-models';

const shop = usePlayedShop('dead-earbud', 'gateway-rejects');

function sql(data, file, statement) {
  const db = new Sqlite(join(data, `${file}.sqlite`));
  const prepared = db.prepare(statement);
  const result = prepared.reader ? prepared.all() : prepared.run();
  db.close();
  return result;
}

describe('the read models', () => {
  const check = (data, options?) => withLogs({ data }, (logs) => checkReadModels(logs, options));
  const differencesIn = (checked) => checked.flatMap(({ differences }) => differences);

  it('are found to differ by a lost row and a stray one, and are repaired with no relay moved', async () => {
    const data = shop.copy();
    sql(data, 'orders', "UPDATE listings SET list = 'orders/cus_other' WHERE stream = 'order-ORD-1001'");
    const relays = () =>
      sql(data, 'orders', "SELECT * FROM checkpoints WHERE subscription NOT LIKE 'listings%'");
    const before = relays();
    expect(differencesIn(await check(data))).toMatchObject([
      { problem: 'missing', list: 'orders/cus_maya' },
      { problem: 'extra', list: 'orders/cus_other' },
    ]);
    expect((await check(data, { repair: true })).filter(({ repaired }) => repaired)).toMatchObject([
      { service: 'orders' },
    ]);
    expect(differencesIn(await check(data))).toEqual([]);
    expect(before).not.toEqual([]);
    expect(relays()).toEqual(before);
  });

  it('do not differ by lagging', async () => {
    const data = shop.copy();
    sql(data, 'orders', 'DELETE FROM listings');
    sql(data, 'orders', "DELETE FROM checkpoints WHERE subscription LIKE 'listings%'");
    const checked = await check(data);
    expect(checked.every(isSound)).toBe(true);
    expect(checked[1].lagging).toBeGreaterThan(0);
  });

  it('are not repaired over a stream that cannot be read', async () => {
    const data = shop.copy();
    sql(data, 'orders', 'DELETE FROM listings');
    await withLogs({ data }, async ({ orders: { storage } }) => {
      const stream = 'order-ORD-1001';
      const last = (await storage.events.readStream(stream, 0)).at(-1);
      await storage.events.append(stream, last, [{ ...last, id: 'x', revision: last.revision + 1 }]);
    });
    expect((await check(data, { repair: true }))[1]).toMatchObject({
      unreadable: ['order-ORD-1001'],
      repaired: false,
    });
  });
});

it('exits 1 when a read model differs', async () => {
  const data = shop.copy();
  sql(data, 'orders', "DELETE FROM listings WHERE stream = 'order-ORD-1001'");
  expect(await run(['replay', 'read-models', '--data', data])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('missing: order-ORD-1001'),
  });
});

it('puts an imported refund in no period, and says so', async () => {
  const data = shop.copy();
  const seen = { gatewayId: 're_seen', status: 'succeeded', createdAt: '2025-01-02T03:04:05.000Z' };
  await withLogs({ data }, ({ payments }) =>
    new Streams(payments, chargeStream).proceed('pay_1003_declined', () => [
      { type: 'OutsideRefundBooked', data: { gatewayId: 'unnamed_refund_1', amount: 5 } },
      { type: 'OutsideRefundBooked', data: { gatewayId: 're_seen', amount: 6 } },
      { type: 'OutsideRefundSeen', data: seen },
    ]),
  );
  const { stdout, stderr } = await run(['replay', 'refunds', '--data', data, '--from', '2025-01-01']);
  expect(stdout).toContain('re_seen');
  expect(stdout).not.toContain('unnamed_refund');
  expect(stderr).toContain('Left out: 1 imported refund');
});

it('back-tests a rulebook file', async () => {
  const [published] = await withLogs({ data: shop.data }, ({ policy }) => eventsIn(policy, 'rulebook-shop'));
  const { rulebook } = published.data;
  const file = join(newFolder(), 'candidate.json');
  writeFileSync(file, JSON.stringify({ ...rulebook, caps: { perRefund: { USD: 5000 } } }));
  const { code, stdout } = await run(['backtest', file, '--data', shop.data]);
  expect(code).toBe(0);
  expect(stdout).toContain('86.40 USD → 86.40 USD, with an exception (refund cap)');
});
