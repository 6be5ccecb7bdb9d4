import { isAfter, isTimestamp } from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import { Settings, withServices } from '@redress/platform';
import { Command, InvalidArgumentError } from 'commander';
import { allServices, openFolder } from './hosting';
import { readRecords } from './importing/formats';
import { summaryOf } from './importing/summary';
import { dataOption } from './options';
import { printable } from './terminal';

function pastTime(text: string): string {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00:00Z` : text;
  if (!isTimestamp(time)) {
    throw new InvalidArgumentError(
      'It must be a real date as YYYY-MM-DD (in UTC), or a time such as 2026-09-04T10:00:00+02:00.',
    );
  }
  if (isAfter(time, systemClock.now())) throw new InvalidArgumentError('It is in the future.');
  return time;
}

export const importCommand = new Command('import')
  .description("load a shop's customers, orders and payments")
  .argument('<file>', 'a tau retail db.json')
  .addOption(dataOption())
  .option('--assume-delivered <date>', 'stands in where a delivered order has no delivery time', pastTime)
  .action(async (file: string, { data, assumeDelivered }: { data: string; assumeDelivered?: string }) => {
    const records = await readRecords(file, { deliveredAt: assumeDelivered });
    const { load } = await import('./importing/loader.js');
    const settings = new Settings({ REDRESS_LOG_LEVEL: 'warn' });
    const outcomes = await withServices(await allServices(openFolder(data), settings), (app) =>
      load(app, records),
    );
    for (const outcome of outcomes) {
      if (outcome.kind !== 'bad') continue;
      console.error(printable(`${outcome.of} ${outcome.id}: ${outcome.cause}`));
      process.exitCode = 1;
    }
    console.log(summaryOf(outcomes));
  });
