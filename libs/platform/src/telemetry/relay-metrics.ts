import { Gauge, type Registry } from 'prom-client';
import type { HostedService } from '../hosting/hosted-services';

export function reportRelays(metrics: Registry, services: readonly HostedService[]): void {
  const gauge = (name: string, help: string, measure: (service: HostedService) => Promise<number>): Gauge =>
    new Gauge({
      name,
      help,
      labelNames: ['service'],
      registers: [metrics],
      async collect(): Promise<void> {
        for (const service of services) {
          // With the database down, the other metrics are wanted more than ever.
          this.set({ service: service.runtime.log.catalog.service }, await measure(service).catch(() => NaN));
        }
      },
    });

  gauge(
    'redress_relay_lag_seconds',
    'Age of the oldest event not yet published',
    async ({ relay }) => (await relay.lagMs()) / 1000,
  );
  gauge('redress_streams_set_aside', 'Streams whose work has failed for good', ({ runtime }) =>
    Promise.resolve(runtime.streamsSetAside),
  );
  gauge('redress_parked_events', 'Events that the relay could not deliver', async ({ runtime }) => {
    const parked = await runtime.storage.tables.selectFrom('parked_events').select('revision').execute();
    return parked.length;
  });
}
