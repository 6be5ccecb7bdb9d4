import { SERVICES, randomId, type StreamKind } from '@redress/contracts';
import { Streams } from '@redress/event-store';
import { withLogs } from '@redress/history';
import { until } from '@redress/testing';
import { erase } from './erase';

const cluster = { data: '', cluster: true };
const profiles: StreamKind = {
  name: 'profile',
  initial: (id) => ({ id }),
  evolve: (state, { data }) => ({ ...state, ...data }),
  customerOf: ({ id }) => id,
};

beforeAll(() => {
  process.env.REDRESS_DATABASE_URL = process.env.TEST_DATABASE_URL;
  process.env.REDRESS_NAMESPACE = randomId('erase');
});

it('finishes a partial erasure in PostgreSQL, and a running replica forgets', () =>
  withLogs(cluster, async (runtimes) => {
    const replica = runtimes.customer;
    const streams = new Streams(replica, profiles);
    for (const { keyring } of Object.values(runtimes)) await keyring.seal('ada', 'Lovelace');
    for (const id of ['ada', 'bob'])
      await streams.decide(id, { actor: 'shop' }, () => [
        { type: 'ProfileRecorded', data: { personal: id } },
      ]);
    await runtimes.agent.keyring.erase('ada', { by: 'kim', at: replica.clock.now() });
    await replica.start();
    try {
      expect(await erase('ada', 'dana', cluster)).toContain('in customer, orders, policy, payments.');
      await until('the replica to notice', async () => (await streams.load('ada')).personal === undefined);
      expect(await streams.load('ada')).toEqual({ id: 'ada' });
      expect(await streams.load('bob')).toEqual({ id: 'bob', personal: 'bob' });
      for (const service of SERVICES)
        expect(await runtimes[service].keyring.erasuresOf('ada')).toHaveLength(1);
    } finally {
      await replica.stop();
    }
  }));
