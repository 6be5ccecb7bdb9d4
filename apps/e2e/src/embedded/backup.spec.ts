import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { until } from '@redress/testing';
import Sqlite from 'better-sqlite3';
import { EARBUDS, KETTLE, delivered, ok, openEmbeddedShop } from '../driver';

const shop = openEmbeddedShop();
const scratch = mkdtempSync(join(tmpdir(), 'redress-backups-'));
const copy = join(scratch, 'monday');

afterAll(() => rmSync(scratch, { recursive: true }));

const redress = (...args: string[]) => shop.deployment.run(args).ended;

function valueIn(file: string, query: string): number {
  const db = new Sqlite(join(copy, `${file}.sqlite`));
  const value = db.prepare(query).pluck().get();
  db.close();
  return Number(value);
}

describe('a backup taken under load', () => {
  let customer, order, conversation, outcome;

  beforeAll(async () => {
    customer = await shop.newCustomer();
    // One of three, so that the gateway would pay a second time if it were asked.
    order = await customer.buys(delivered([{ ...EARBUDS, quantity: 3 }]));
    conversation = await customer.reportsDefect(order, [{ sku: EARBUDS.sku, quantity: 1 }]);
    const load = Array.from({ length: 3 }, async () => {
      while (!outcome) await (await shop.newCustomer()).isRefundedForALaterOrder();
    });
    outcome = await redress('backup', '--data', shop.deployment.folder, '--to', copy);
    await Promise.all(load);
  });

  it('is whole, and for its owner alone', () => {
    expect(outcome).toMatchObject({ code: 0, stderr: '' });
    expect(readdirSync(scratch)).toEqual(['monday']);
    for (const file of ['.', ...readdirSync(copy)]) expect(statSync(join(copy, file)).mode & 0o077).toBe(0);
  });

  it.each(['customer', 'orders', 'policy', 'payments', 'agent'])(
    'has no %s checkpoint past the log',
    (name) => {
      expect(valueIn(name, 'SELECT max(CAST(position AS integer)) FROM checkpoints')).toBeLessThanOrEqual(
        valueIn('events', `SELECT max(position) FROM ${name}_events`),
      );
    },
  );

  it('passes the audit', async () => {
    expect(await redress('audit', '--data', copy)).toMatchObject({ code: 0 });
  });

  it('is not overwritten by the next', async () => {
    expect(await redress('backup', '--data', shop.deployment.folder, '--to', copy)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('already exists'),
    });
  });

  it('serves with payments stopped, and does not repeat what the original paid since', async () => {
    await conversation.approve();
    await order.becomes('PARTIALLY_REFUNDED');
    await shop.deployment.kill();
    shop.stripe.forgetKeysOf(order.charge);
    rmSync(shop.deployment.folder, { recursive: true });
    renameSync(copy, shop.deployment.folder);
    await shop.deployment.start();

    const { items } = await ok(shop.auditor.get('/v1/cases?limit=100'));
    expect(JSON.stringify(items)).not.toContain('[erased]');
    const kettle = await customer.buys(delivered([KETTLE]));
    const held = await customer.reportsDefect(kettle);
    await held.approve();
    await held.becomes('awaiting_staff');
    expect(kettle.charge.createCalls).toBe(0);

    expect(await order.status()).toBe('DELIVERED');
    await conversation.approve();
    const manager = await shop.as('manager');
    await ok(manager.put('/v1/rulebooks/current/stop-switch', { stopped: false, note: 'Reconciled' }));
    await kettle.becomes('REFUNDED');
    await order.becomes('PARTIALLY_REFUNDED');
    expect(order.charge).toMatchObject({ createCalls: 1, amountRefunded: 7900 });
  });
});

it('notices a plain copy of the folder being served, once the gateway shows a refund that it lacks', async () => {
  const plainCopy = join(scratch, 'plain');
  const { folder } = shop.deployment;
  const customer = await shop.newCustomer();
  const order = await customer.buys(delivered([{ ...EARBUDS, quantity: 3 }]));
  const claimOne = () => customer.reportsDefect(order, [{ sku: EARBUDS.sku, quantity: 1 }]);
  await shop.deployment.kill();
  cpSync(folder, plainCopy, { recursive: true });
  await shop.deployment.start();
  await (await claimOne()).approve();
  await order.becomes('PARTIALLY_REFUNDED');

  await shop.deployment.kill();
  rmSync(folder, { recursive: true });
  renameSync(plainCopy, folder);
  await shop.deployment.start();
  await (await claimOne()).approve();
  const { note } = await until('payments to stop', async () => {
    const current = await ok(shop.auditor.get('/v1/rulebooks/current'));
    return current.rulebook.paymentsStopped && current;
  });
  expect(note).toContain(`The gateway holds ${order.charge.refunds[0].id}`);
  expect(order.charge).toMatchObject({ createCalls: 1, amountRefunded: 7900 });
});

it('leaves nothing behind when a database cannot be read', async () => {
  const damaged = mkdtempSync(join(scratch, 'damaged-'));
  writeFileSync(join(damaged, 'events.sqlite'), 'This is no database.');
  expect(await redress('backup', '--data', damaged, '--to', join(scratch, 'tuesday'))).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('file is not a database'),
  });
  expect(readdirSync(scratch).join()).not.toContain('tuesday');
});
