import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SAMPLE, YESTERDAY, newFolder, run, serve } from './built-command.suite';
import { anOrder, csvOf } from './importing/exports.suite';

const importInto = (data, file, date?) =>
  run(['import', file, '--data', data, ...(date ? ['--assume-delivered', date] : [])]);

function fileWith(text) {
  const file = join(newFolder(), 'db.json');
  writeFileSync(file, text);
  return file;
}

function eventsIn(data) {
  const db = new Sqlite(join(data, 'events.sqlite'));
  const tables = db.prepare("select name from sqlite_schema where type = 'table'").pluck().all();
  const rows = tables.flatMap((table) => db.prepare(`select * from "${table}"`).all());
  db.close();
  return rows;
}

describe('redress import', () => {
  it('loads into a folder that is being served, with repeated items as one line and namesakes told apart', async () => {
    const data = newFolder();
    const server = await serve(data);
    const { code, stdout } = await importInto(data, SAMPLE);
    expect(code).toBe(0);
    expect(stdout).toContain('1 customer, 3 orders, 3 payments and 1 earlier refund.');
    expect(stdout).toContain('No delivery time is known for 1 delivered order');
    expect((await server.call('/v1/orders/%23A1')).shipments[0].events).toEqual([]);
    expect((await server.call('/v1/orders/%23A2')).items).toEqual([
      { sku: '200', name: 'Scarf (red)', quantity: 2, unitPrice: 820 },
      { sku: '201', name: 'Scarf (blue)', quantity: 1, unitPrice: 900 },
    ]);
  });

  it('changes nothing the second time', async () => {
    const data = newFolder();
    await importInto(data, SAMPLE, YESTERDAY);
    const first = eventsIn(data);
    expect(JSON.stringify(first)).toContain('OutsideRefundBooked');
    expect(await importInto(data, SAMPLE, YESTERDAY)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Nothing changed'),
    });
    expect(eventsIn(data)).toEqual(first);
  });

  it('names each bad record and its cause, and loads the others', async () => {
    const text = readFileSync(SAMPLE, 'utf8').replace('19.99', '19.999').replace('25.4', '25.5');
    const { code, stdout, stderr } = await importInto(newFolder(), fileWith(text));
    expect(code).toBe(1);
    expect(stderr).toContain('order #A1: 19.999 is not an amount in USD');
    expect(stderr).toContain('order #A2: total must be 2540');
    expect(stdout).toContain('1 customer, 1 order,');
  });

  it('refuses an assumed delivery that is ambiguous or in the future', async () => {
    const answers = await Promise.all(
      ['01/02/2024', '2999-01-01'].map((date) => importInto(newFolder(), SAMPLE, date)),
    );
    expect(answers).toMatchObject([
      { code: 1, stderr: expect.stringContaining('YYYY-MM-DD') },
      { code: 1, stderr: expect.stringContaining('in the future') },
    ]);
  });

  it('leaves no folder behind after a dry run', async () => {
    const data = join(newFolder(), 'data');
    const { stdout } = await run(['import', fileWith(csvOf(anOrder())), '--data', data, '--dry-run']);
    expect([stdout, existsSync(data)]).toEqual([
      expect.stringContaining('Would import 1 customer, 1 order'),
      false,
    ]);
  });

  it('loads through a server, where only an order with a Stripe id is refunded without a person', async () => {
    const data = newFolder();
    const server = await serve(data);
    const token = (await run(['token', '--data', data, '--role', 'service', '--sub', 'shop'])).stdout.trim();
    const file = fileWith(
      csvOf(
        anOrder({ Name: '#1', 'Payment Reference': 'pi_1' }),
        anOrder({ Name: '#2', Email: 'bo@example.com', 'Payment Reference': 'c901.1' }),
        anOrder({
          Name: '#3',
          Email: 'cy@example.com',
          'Financial Status': 'refunded',
          'Refunded Amount': '25.00',
        }),
        anOrder({ Name: '#4', Total: '26.00' }),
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
      expect.stringMatching(/^row 5, order #4: it does not add up/),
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
  });

  const testData = process.env.REDRESS_TEST_DATA;
  (testData ? it : it.skip)(
    'refunds an order of tau retail to the cent (needs REDRESS_TEST_DATA)',
    async () => {
      const data = newFolder();
      const { stdout } = await importInto(data, join(testData, 'tau-retail/db.json'), YESTERDAY);
      expect(stdout).toContain('500 customers, 1,000 orders');
      const server = await serve(data);
      const chat = await run(server.chatAs('chen_silva_7485'), {
        input: 'my jigsaw puzzle is broken\nyes\n',
      });
      expect(chat.stdout).toContain('refund of 46.00 USD for order #W2598834 has been sent');
    },
  );
});
