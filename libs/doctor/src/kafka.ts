import { withAdmin } from '@redress/messaging';
import { withKafka } from '@redress/platform';
import { counted } from '@redress/terminal';
import { attempt, failed, ok, type Finding } from './finding';

export function checkKafka(): Promise<Finding[]> {
  return attempt(
    () =>
      withKafka(({ kafka, topics }) =>
        withAdmin(kafka, async (admin) => {
          const existing = await admin.listTopics();
          const [missing, ...more] = topics.all().filter(({ name }) => !existing.includes(name));
          if (!missing) return [ok(`All ${topics.all().length} topics exist.`)];
          const others = more.length > 0 ? `, nor ${counted(more.length, 'other topic')}` : '';
          const advice = 'Run `redress topics`. With ACLs, a service sees only its own topics.';
          return [failed(`This user cannot see ${missing.name}${others}.`, advice)];
        }),
      ),
    'Check KAFKA_BROKERS and the KAFKA_TLS and KAFKA_SASL variables.',
  );
}
