import { LOG_OWNERS, type LogOwner } from '@redress/contracts';
import type { Admin, Kafka } from 'kafkajs';
import type { Topics } from './topics';

export async function withAdmin<T>(kafka: Kafka, use: (admin: Admin) => Promise<T>): Promise<T> {
  const admin = kafka.admin();
  try {
    await admin.connect();
    return await use(admin);
  } finally {
    await admin.disconnect();
  }
}

/** The services that are reading events now. Kafka moves no offset under them. */
export function runningGroups(kafka: Kafka, topics: Topics): Promise<LogOwner[]> {
  return withAdmin(kafka, async (admin) => {
    const { groups } = await admin.describeGroups(
      LOG_OWNERS.map((service) => topics.group(service, 'events')),
    );
    const running = groups.filter(({ members }) => members.length > 0).map(({ groupId }) => groupId);
    return LOG_OWNERS.filter((service) => running.includes(topics.group(service, 'events')));
  });
}

/** Makes a service read again what was published from `since` on. It never skips what the service has yet to read. */
export function rewindGroup(kafka: Kafka, topics: Topics, service: LogOwner, since: string): Promise<void> {
  const groupId = topics.group(service, 'events');
  return withAdmin(kafka, async (admin) => {
    for (const { topic, partitions: committed } of await admin.fetchOffsets({ groupId })) {
      const targets = await admin.fetchTopicOffsetsByTimestamp(topic, Date.parse(since));
      const partitions = targets.filter((target) =>
        committed.some(
          ({ partition, offset }) => partition === target.partition && BigInt(offset) > BigInt(target.offset),
        ),
      );
      if (partitions.length > 0) await admin.setOffsets({ groupId, topic, partitions });
    }
  });
}
