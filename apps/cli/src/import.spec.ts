import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { anOrderRow, csvOf } from '@redress/testing';
import { YESTERDAY, fileWith, newFolder, run, serve } from './built-command.suite';
import { importCommand } from './import';

const importInto = (data, file, ...options) => run(['import', file, '--data', data, ...options]);

describe('redress import', () => {
  it.each([
    ['01/02/2024', 'YYYY-MM-DD'],
    ['2999-01-01', 'in the future'],
  ])('refuses to assume a delivery on %s', (date, cause) => {
    const option = importCommand.options.find(({ long }) => long === '--assume-delivered');
    expect(() => option.parseArg(date, undefined)).toThrow(cause);
  });

  it('reads a long file up to where it breaks off, and leaves no folder behind after a dry run', async () => {
    const data = join(newFolder(), 'data');
    const orders = Array.from({ length: 1300 }, (_, i) =>
      anOrderRow({ Name: `#${i}`, Notes: 'x'.repeat(2000) }),
    );
    const { code, stdout, stderr } = await importInto(data, fileWith(`${csvOf(...orders)}"#`), '--dry-run');
    expect(stdout).toContain('Would import 1 customer, 1,299 orders');
    expect(stderr).toContain('row 1302 is not CSV');
    expect([code, existsSync(data)]).toEqual([1, false]);
  });

  it('loads through a server, where only an order with a Stripe id is refunded without a person', async () => {
    const data = newFolder();
    const server = await serve(data);
    const token = (await run(['token', '--data', data, '--role', 'service', '--sub', 'shop'])).stdout.trim();
    const cancelled = anOrderRow({ Name: '#5', 'Cancelled at': '2025-03-25 11:00:00 +0100' });
    expect(await importInto(data, fileWith(csvOf(cancelled, anOrderRow({ Name: '#6' }))))).toMatchObject({
      code: 0,
    });
    const file = fileWith(
      csvOf(
        anOrderRow({ Name: '#1', 'Payment Reference': 'pi_1' }),
        anOrderRow({ Name: '#2', Email: 'bo@example.com', 'Payment Reference': 'c901.1' }),
        anOrderRow({
          Name: '#3',
          Email: 'cy@example.com',
          'Financial Status': 'refunded',
          'Refunded Amount': '25.00',
        }),
        anOrderRow({ Name: '#4', Total: '26.00' }),
        anOrderRow({ Name: '#5', 'Fulfillment Status': 'unfulfilled' }),
        anOrderRow({ Name: '#6', Email: 'new@example.com' }),
      ),
    );
    const imported = await run([
      'import',
      file,
      '--url',
      server.url,
      '--token',
      token,
      '--assume-delivered',
      YESTERDAY,
    ]);
    expect([imported.code, imported.stderr]).toEqual([
      1,
      expect.stringMatching(/^row 5, order #4: it does not add up.*\nrow 7, order #6: its email address/),
    ]);

    const chatAs = (email) =>
      run(['chat', '--url', server.url, '--data', data, '--email', email], {
        input: 'my teapot arrived broken\nyes\n',
      });
    const [ana, bo] = await Promise.all([chatAs('Ana@example.com'), chatAs('bo@example.com')]);
    expect(ana.stdout).toContain('refund of 25.00 EUR for order #1 has been sent');
    expect(bo.stdout).toContain('The case is handed off');
    expect((await server.call('/v1/refunds?orderId=%232')).items).toEqual([]);
    expect((await server.call('/v1/orders/%233')).status).toBe('REFUNDED');
    expect((await server.call('/v1/orders/%235')).status).toBe('CANCELLED');
  });

  const testData = process.env.REDRESS_TEST_DATA;
  (testData ? it : it.skip)(
    'refunds an order of tau retail to the cent (needs REDRESS_TEST_DATA)',
    async () => {
      const data = newFolder();
      const { stdout } = await importInto(
        data,
        join(testData, 'tau-retail/db.json'),
        '--assume-delivered',
        YESTERDAY,
      );
      expect(stdout).toContain('500 customers, 50 products, 1,000 orders');
      const server = await serve(data);
      const chat = await run(server.chatAs('chen_silva_7485'), {
        input: 'my jigsaw puzzle is broken\nyes\n',
      });
      expect(chat.stdout).toContain('refund of 46.00 USD for order #W2598834 has been sent');
    },
  );
});
