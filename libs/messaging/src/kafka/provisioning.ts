import { LOG_OWNERS } from '@redress/contracts';
import {
  AclOperationTypes,
  AclPermissionTypes,
  AclResourceTypes,
  ResourcePatternTypes,
  type AclEntry,
  type Admin,
} from 'kafkajs';
import type { Party, Topics } from './topics';

/** Room for the largest message that a default broker takes, with its cause beside it. */
const MAX_MESSAGE_BYTES = 2 * 1024 * 1024;

export interface Layout {
  partitions: number;
  /** The default is the broker's. */
  replicationFactor?: number;
}

/** Answers the names of the topics that it made. One that exists is left alone: more partitions would reorder its keys. */
export async function createTopics(
  admin: Admin,
  topics: Topics,
  { partitions, replicationFactor }: Layout,
): Promise<string[]> {
  const existing = await admin.listTopics();
  const missing = topics.all().filter(({ name }) => !existing.includes(name));
  if (missing.length === 0) return [];
  await admin.createTopics({
    timeout: 30_000,
    waitForLeaders: false, // the services wait for them
    topics: missing.map(({ name, writer, readers, retentionMs }) => ({
      topic: name,
      numPartitions: partitions,
      replicationFactor,
      configEntries: Object.entries({
        'retention.ms': retentionMs,
        // Only a closed segment is deleted.
        'segment.ms': retentionMs,
        ...(readers.includes(writer) && { 'max.message.bytes': MAX_MESSAGE_BYTES }),
        ...(replicationFactor !== undefined && replicationFactor >= 3 && { 'min.insync.replicas': 2 }),
      }).map(([setting, value]) => ({ name: setting, value: String(value) })),
    })),
  });
  return missing.map(({ name }) => name);
}

/** Each service is the Kafka user `<namespace>-<service>`. */
export function aclsFor(topics: Topics, shopUser: string): AclEntry[] {
  const allow = (party: Party): Pick<AclEntry, 'principal' | 'host' | 'permissionType'> => ({
    principal: `User:${party === 'shop' ? shopUser : `${topics.namespace}-${party}`}`,
    host: '*',
    permissionType: AclPermissionTypes.ALLOW,
  });
  const onTopic = (party: Party, operation: AclOperationTypes, resourceName: string): AclEntry => ({
    ...allow(party),
    operation,
    resourceName,
    resourceType: AclResourceTypes.TOPIC,
    resourcePatternType: ResourcePatternTypes.LITERAL,
  });
  const inGroups = (party: Party, prefix: string): AclEntry => ({
    ...allow(party),
    operation: AclOperationTypes.READ,
    resourceName: prefix,
    resourceType: AclResourceTypes.GROUP,
    resourcePatternType: ResourcePatternTypes.PREFIXED,
  });
  return [
    ...topics
      .all()
      .flatMap(({ name, writer, readers }) => [
        onTopic(writer, AclOperationTypes.WRITE, name),
        ...readers.map((reader) => onTopic(reader, AclOperationTypes.READ, name)),
      ]),
    ...LOG_OWNERS.map((service) => inGroups(service, topics.group(service))),
    inGroups('shop', shopUser),
  ];
}
