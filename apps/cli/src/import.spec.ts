import { readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SAMPLE, YESTERDAY, newFolder, run, serve } from './built-command.suite';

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
    expect((await importInto(data, SAMPLE, YESTERDAY)).code).toBe(0);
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

  it.each([
    ['01/02/2024', 'YYYY-MM-DD'],
    ['2024-02-30', 'a real date'],
    ['2999-01-01', 'in the future'],
  ])('refuses the date %s', async (date, cause) => {
    expect(await importInto(newFolder(), SAMPLE, date)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(cause),
    });
  });

  it('says why it cannot read a file', async () => {
    const huge = fileWith('');
    truncateSync(huge, 65 * 2 ** 20);
    for (const [file, cause] of [
      [join(newFolder(), 'absent.json'), 'no such file'],
      [fileWith('{"users":'), 'not JSON'],
      [fileWith('[]'), 'not recognised'],
      [huge, 'larger than 64 MB'],
    ]) {
      expect(await importInto(newFolder(), file)).toMatchObject({
        code: 1,
        stderr: expect.stringContaining(cause),
      });
    }
  });

  const testData = process.env.REDRESS_TEST_DATA;
  (testData ? it : it.skip)(
    'refunds an order of tau retail to the cent (needs REDRESS_TEST_DATA)',
    async () => {
      const data = newFolder();
      const { stdout } = await importInto(data, join(testData, 'tau-retail/db.json'), YESTERDAY);
      expect(stdout).toContain('500 customers, 1000 orders');
      const server = await serve(data);
      const chat = await run(server.chatAs('chen_silva_7485'), {
        input: 'my jigsaw puzzle is broken\nyes\n',
      });
      expect(chat.stdout).toContain('refund of 46.00 USD for order #W2598834 has been sent');
    },
  );
});
