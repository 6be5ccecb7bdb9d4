import { SERVICES, type ServiceName } from '@redress/contracts';
import { DeadLetters } from '@redress/messaging';
import { ConfigError, withKafka } from '@redress/platform';
import { printable } from '@redress/terminal';
import { Command, Option } from 'commander';

const serviceOption = (description: string): Option =>
  new Option('--service <name>', description).choices(SERVICES);

const list = new Command('list')
  .description('show the messages that could not be handled, with their causes')
  .addOption(serviceOption("only this service's"))
  .option('--json', 'print a JSON array')
  .action(({ service, json }: { service?: ServiceName; json?: boolean }) =>
    withKafka(async ({ kafka, topics, logger }) => {
      const lists = (service ? [service] : SERVICES).map((each) =>
        new DeadLetters(kafka, topics, each, logger).list(),
      );
      const letters = (await Promise.all(lists)).flat().map(({ record, ...letter }) => letter);
      if (json) console.log(JSON.stringify(letters, null, 2));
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
  .action((ids: string[], { service, all = false }: { service: ServiceName; all?: boolean }) => {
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
