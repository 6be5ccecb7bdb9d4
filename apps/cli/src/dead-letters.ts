import { LOG_OWNERS, SERVICES, type LogOwner } from '@redress/contracts';
import { DeadLetters, withAdmin, type Topics } from '@redress/messaging';
import { ConfigError, withKafka } from '@redress/platform';
import { printable, printableJson } from '@redress/terminal';
import { Command, Option } from 'commander';
import type { Kafka } from 'kafkajs';

const serviceOption = (description: string): Option =>
  new Option('--service <name>', description).choices(LOG_OWNERS);

/** Topics that an earlier release made have none for Connectors. */
async function ownersWithTopics(kafka: Kafka, topics: Topics): Promise<readonly LogOwner[]> {
  const existing = await withAdmin(kafka, (admin) => admin.listTopics());
  return existing.includes(topics.deadLetters('connectors')) ? LOG_OWNERS : SERVICES;
}

const list = new Command('list')
  .description('show the messages that could not be handled, with their causes')
  .addOption(serviceOption("only this service's"))
  .option('--json', 'print a JSON array')
  .action(({ service, json }: { service?: LogOwner; json?: boolean }) =>
    withKafka(async ({ kafka, topics, logger }) => {
      const owners = service ? [service] : await ownersWithTopics(kafka, topics);
      const lists = owners.map((each) => new DeadLetters(kafka, topics, each, logger).list());
      const letters = (await Promise.all(lists)).flat().map(({ record, ...letter }) => letter);
      if (json) console.log(printableJson(letters, 2));
      else if (letters.length === 0) console.log('There are no dead letters.');
      else
        for (const letter of letters)
          console.log(
            `${letter.at}  ${letter.service}  ${printable(letter.id)}\n  ${printable(letter.cause)}`,
          );
    }),
  );

const retry = new Command('retry')
  .description('hand dead letters to their service again; one that fails again is listed again')
  .argument('[ids...]', 'as `list` prints them')
  .addOption(serviceOption('whose they are').makeOptionMandatory())
  .option('--all', "all of that service's")
  .action((ids: string[], { service, all = false }: { service: LogOwner; all?: boolean }) => {
    if (all === ids.length > 0) throw new ConfigError('Give either the ids to retry or --all.');
    return withKafka(async ({ kafka, topics, logger }) => {
      const deadLetters = new DeadLetters(kafka, topics, service, logger);
      const letters = (await deadLetters.list()).filter(({ id }) => all || ids.includes(id));
      const unknown = ids.find((id) => !letters.some((letter) => letter.id === id));
      if (unknown !== undefined)
        throw new ConfigError(`${service} has no dead letter ${unknown}. Nothing was retried.`);
      await deadLetters.retry(letters);
      console.log(`Sent ${letters.length} back to ${service}.`);
    });
  });

export const deadLettersCommand = new Command('dead-letters')
  .description('list and retry Kafka messages that could not be handled')
  .addCommand(list, { isDefault: true })
  .addCommand(retry);
