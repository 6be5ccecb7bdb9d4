import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { until } from '@redress/testing';
import { Endpoint, expectProblem, ok, openEmbeddedShop, photo } from '../driver';

const shop = openEmbeddedShop({ env: { REDRESS_WEBHOOKS_ALLOW_PRIVATE: 'true' } });

it('keeps no secret, message or file in the clear, and backs them all up', async () => {
  const endpoint = await Endpoint.register(await shop.as('manager'));
  const { customer, conversation } = await shop.earbudsOnOffer();
  const { id } = await customer.api.attach(
    conversation.seen.id,
    photo('a-telltale-tail'),
    'a-telltale-name.png',
  );
  await endpoint.hears('reply.sent');
  await endpoint.close();
  const copy = join(shop.deployment.folder, 'copy');
  expect(await shop.deployment.run(['backup', '--data', shop.deployment.folder, '--to', copy]).exitCode).toBe(
    0,
  );
  const stored = readdirSync(copy).map((name) => readFileSync(join(copy, name), 'latin1'));
  for (const clear of [endpoint.secret, endpoint.url, 'telltale', 'I can refund', 'PRIVATE KEY'])
    expect(stored.filter((file) => file.includes(clear))).toHaveLength(0);
  expect(readFileSync(join(copy, 'files.sqlite'), 'latin1')).toContain(id);
  expect(readFileSync(join(copy, 'connectors.sqlite'), 'latin1')).toContain(endpoint.id);
});

it('refuses a private address once that is not allowed, when it is added and when it is due', async () => {
  const manager = await shop.as('manager');
  const literal = await Endpoint.register(manager, ['ticket.opened']);
  const byName = literal.url.replace('127.0.0.1', 'localhost');
  await ok(manager.post('/v1/webhook-endpoints', { url: byName, types: ['ticket.opened'] }));
  await shop.deployment.kill();
  shop.deployment.env.REDRESS_WEBHOOKS_ALLOW_PRIVATE = undefined;
  await shop.deployment.start();

  for (const url of [literal.url, byName, literal.url.replace('127.0.0.1', '0x7f.1')])
    expectProblem(await manager.post('/v1/webhook-endpoints', { url }), 400, 'url');
  await (await shop.newCustomer()).complains('I want to talk to a person');
  await until('a refusal for each endpoint', async () => {
    const { items } = await manager.call('GET /v1/webhook-deliveries', {});
    return (
      items.filter(({ type, attempts }) => type === 'ticket.opened' && attempts[0]?.error.includes('private'))
        .length === 3
    );
  });
  expect(literal.calls).toEqual([]);
  await literal.close();
});
