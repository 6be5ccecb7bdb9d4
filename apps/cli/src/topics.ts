import { aclsFor, createTopics, withAdmin, type Layout } from '@redress/messaging';
import { withKafka } from '@redress/platform';
import { Command } from 'commander';
import { wholeNumber } from './options';

interface TopicsOptions extends Layout {
  acls?: boolean;
  shopUser?: string;
}

export const topicsCommand = new Command('topics')
  .description('create the Kafka topics that are missing, and optionally their ACLs')
  .option(
    '--partitions <number>',
    'for each new topic; the most replicas that can share one',
    wholeNumber(1, 1000),
    6,
  )
  .option('--replication-factor <number>', "for each new topic (default: the broker's)", wholeNumber(1, 9))
  .option('--acls', 'let each Kafka user <namespace>-<service> read and write only its own topics')
  .option('--shop-user <name>', 'the Kafka user of your other systems (default: <namespace>-shop)')
  .action((options: TopicsOptions) =>
    withKafka(({ kafka, topics }) =>
      withAdmin(kafka, async (admin) => {
        const created = await createTopics(admin, topics, options);
        for (const { name, writer } of topics.all()) {
          console.log(
            `${created.includes(name) ? 'created' : 'exists '}  ${name.padEnd(48)} written by ${writer}`,
          );
        }
        if (!options.acls) return;
        const acl = aclsFor(topics, options.shopUser ?? `${topics.namespace}-shop`);
        await admin.createAcls({ acl });
        console.log(`${acl.length} ACLs are in place.`);
      }),
    ),
  );
