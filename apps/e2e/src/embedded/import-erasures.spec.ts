import { customerIdOf } from '@redress/importing';
import { aStripeCharge, anOrderRow, csvOf, until } from '@redress/testing';
import { Api, EmbeddedDeployment, ok } from '../driver';
import { fileWith } from '../scratch.suite';

const YESTERDAY = new Date(Date.now() - 86_400_000).toISOString().slice(0, 10);
const [ANA, BO, CY] = ['ana', 'bo', 'cy'].map((name) => customerIdOf(`${name}@example.com`));
const orders = fileWith(
  csvOf(
    anOrderRow({ 'Payment ID': 'ch_1' }),
    anOrderRow({ Name: '#2', Email: 'bo@example.com' }),
    anOrderRow({ Name: '#3', Email: 'cy@example.com', 'Billing Name': 'Cy Young' }),
  ),
);

describe('an import through a server, after two customers were erased', () => {
  const server = new EmbeddedDeployment({});
  let token, manager;
  const imported = async (file, ...options) => {
    const command = server.run(['import', file, '--url', server.url, '--token', token, ...options]);
    await command.exitCode;
    expect(command.stderr).toBe('');
    return command.stdout;
  };
  const read = async (path) =>
    (await fetch(server.url + path, { headers: { authorization: `Bearer ${token}` } })).json();
  const nameOf = async (id) => (await ok(manager.get(`/v1/operations/customers/${id}`))).name;

  beforeAll(async () => {
    await server.start();
    token = await server.tokenFor('service', 'shop');
    manager = new Api(server.url, await server.tokenFor('manager', 'kim'));
    await imported(orders);
    await Promise.all(
      [ANA, BO].map((id) => server.run(['erase', id, '--data', server.folder, '--yes']).exitCode),
    );
    await until('Payments to notice', async () => (await read('/v1/payments/ch_1')).description === '');
  });
  afterAll(() => server.destroy());

  it('learns who they are, each once and a page at a time', async () => {
    const first = await read('/v1/customers/erasures?limit=1');
    const second = await read(`/v1/customers/erasures?limit=1&cursor=${first.next}`);
    expect([...first.items, ...second.items]).toEqual([ANA, BO].sort().map((customerId) => ({ customerId })));
    expect(second.next).toBeNull();
  });

  it('leaves out their names and says so, but keeps their orders up to date', async () => {
    expect(await imported(orders, '--assume-delivered', YESTERDAY)).toContain('Left out: 2 records');
    expect(await Promise.all([ANA, BO, CY].map(nameOf))).toEqual([undefined, undefined, 'Cy Young']);
    expect((await ok(manager.get('/v1/orders/%231'))).status).toBe('DELIVERED');
  });

  it('leaves out their contacts', async () => {
    const contact = {
      type: 'contact',
      id: 'k',
      customerId: ANA,
      summary: 'Late',
      at: '2025-03-25T10:00:00Z',
    };
    expect(await imported(fileWith(contact))).toContain('Left out: 1 record');
  });

  it("stores their charges without Stripe's descriptions, which may name them", async () => {
    const description = 'For Barnaby';
    const ofBo = { id: 'ch_2', payment_intent: 'pi_2', receipt_email: 'bo@example.com' };
    await imported(fileWith([aStripeCharge({ description }), aStripeCharge({ ...ofBo, description })]));
    expect(await Promise.all([read('/v1/payments/ch_1'), read('/v1/payments/ch_2')])).toMatchObject([
      { customerId: ANA, description: '' },
      { customerId: BO, description: 'Imported payment ch_2' },
    ]);
  });
});
