import { DAY, LOG_OWNERS, isAfter, plus } from '@redress/contracts';
import { Rollbacks, systemClock } from '@redress/event-store';
import { rewindGroup, runningGroups } from '@redress/messaging';
import { ConfigError, idleRuntime, withKafka, withStored } from '@redress/platform';
import type { PolicyEvent } from '@redress/policy/events';
import { print } from '@redress/terminal';
import { isISO8601 } from 'class-validator';
import { Command, InvalidArgumentError } from 'commander';

/** A service that lagged at the backup had yet to read older messages, and their senders will not repeat them. */
const MARGIN = DAY;

function pastTime(text: string): string {
  if (!isISO8601(text, { strict: true }) || !/T.*(Z|[+-]\d\d:\d\d)$/.test(text))
    throw new InvalidArgumentError('It must be a time with its zone, such as 2026-09-04T02:00:00Z.');
  if (isAfter(text, systemClock.now())) throw new InvalidArgumentError('It must be in the past.');
  return new Date(text).toISOString();
}

async function stopPayments(since: string): Promise<void> {
  const { Rulebooks } = await import('@redress/policy');
  const { policyEvents } = await import('@redress/policy/events');
  await withStored({ data: '', cluster: true }, async (stored) => {
    const runtime = idleRuntime<PolicyEvent>(policyEvents, await stored.storageOf('policy'));
    const evidence = `The cluster was restored from a backup of ${since}.`;
    const rulebooks = new Rulebooks(runtime, new Rollbacks(runtime));
    await rulebooks.stopForReview({ service: 'policy', evidence, at: systemClock.now() });
  });
}

export const restoreCommand = new Command('restore')
  .description("ready a cluster whose databases were restored: stop payments, and rewind Kafka's consumers")
  .requiredOption('--since <time>', 'when the oldest of the restored backups was begun', pastTime)
  .action(({ since }: { since: string }) =>
    withKafka(async ({ kafka, topics }) => {
      const running = await runningGroups(kafka, topics);
      if (running.length > 0)
        throw new ConfigError(`Stop every service first. Still running: ${running.join(', ')}.`);
      await stopPayments(since);
      const from = plus(since, -MARGIN);
      for (const service of LOG_OWNERS) await rewindGroup(kafka, topics, service, from);
      print(
        `Payments are stopped, and each service will read its messages again from ${from}. Next:`,
        '1. Repeat every erasure made since the backup, and start the services.',
        '2. Send again the orders and payments that came over HTTP since the backup, and any rulebook that was lost.',
        `3. Read \`redress audit --cluster\`, and \`redress reconcile\` from ${since.slice(0, 10)} to today.`,
        '4. A manager runs `redress policy resume --reviewed`.',
      );
    }),
  );
