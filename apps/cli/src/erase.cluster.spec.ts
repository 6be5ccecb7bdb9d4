import { SERVICES, randomId, type StreamKind } from '@redress/contracts';
import { Streams } from '@redress/event-store';
import { until } from '@redress/testing';
import { erase } from './erase';
import { withRuntimes } from './stored';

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
  withRuntimes(cluster, async (runtimes) => {
    const replica = runtimes.get('customer');
    const streams = new Streams(replica, profiles);
    for (const { keyring } of runtimes.values()) await keyring.seal('ada', 'Lovelace');
    for (const id of ['ada', 'bob'])
      await streams.decide(id, { actor: 'shop' }, () => [
        { type: 'ProfileRecorded', data: { personal: id } },
      ]);
    await runtimes.get('agent').keyring.erase('ada', { by: 'kim', at: replica.clock.now() });
    await replica.start();
    try {
      expect(await erase('ada', 'dana', cluster)).toContain('in customer, orders, policy, payments.');
      await until('the replica to notice', async () => (await streams.load('ada')).personal === undefined);
      expect(await streams.load('ada')).toEqual({ id: 'ada' });
      expect(await streams.load('bob')).toEqual({ id: 'bob', personal: 'bob' });
      for (const service of SERVICES)
        expect(await runtimes.get(service).keyring.erasuresOf('ada')).toHaveLength(1);
    } finally {
      await replica.stop();
    }
  }));
