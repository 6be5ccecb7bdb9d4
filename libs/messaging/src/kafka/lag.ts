import { sum } from '@redress/contracts';
import type { Admin } from 'kafkajs';
import { Gauge } from 'prom-client';
import type { Membership } from './group-consumer';
import type { Link } from './link';

/** Asks the broker at each scrape, since a consumer that is stuck would go on reporting its last figure. */
export function reportLag(
  { service, metrics, logger }: Link,
  admin: Admin,
  { groupId, topics }: Membership,
): void {
  async function lagOn(topic: string): Promise<number> {
    const ends = await admin.fetchTopicOffsets(topic);
    const [committed] = await admin.fetchOffsets({ groupId, topics: [topic] });
    const offsetOf = (partition: number): number =>
      Number(committed?.partitions.find((each) => each.partition === partition)?.offset ?? 0);
    return sum(
      ends.map(({ partition, low, high }) =>
        Math.max(0, Number(high) - Math.max(Number(low), offsetOf(partition))),
      ),
    );
  }

  new Gauge({
    name: 'redress_consumer_lag_messages',
    help: "Messages that the service's replicas have yet to handle",
    labelNames: ['service', 'topic'],
    registers: [metrics],
    async collect(): Promise<void> {
      this.reset();
      try {
        await admin.connect();
        for (const topic of topics) this.set({ service, topic }, await lagOn(topic));
      } catch (error) {
        logger.warn({ err: error }, 'the lag cannot be measured');
      }
    },
  });
}
