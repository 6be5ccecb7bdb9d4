import { parentPort } from 'node:worker_threads';
import { isAfter } from '@redress/contracts';
import { systemClock } from '@redress/event-store';
import type { ImportOptions } from '@redress/importing';
import { Command, InvalidArgumentError, Option } from 'commander';
import { dataOption, httpUrl, startOf, wholeNumber } from './options';

function pastTimeOrDate(text: string): string {
  if (isAfter(startOf(text), systemClock.now())) throw new InvalidArgumentError('It is in the future.');
  return text;
}

function utcOffset(text: string): string {
  if (/^[+-](0\d|1[0-4]):[0-5]\d$/.test(text)) return text;
  throw new InvalidArgumentError('It must look like +02:00 or -05:00.');
}

function encoding(label: string): string {
  try {
    return new TextDecoder(label).encoding;
  } catch {
    throw new InvalidArgumentError('It must name an encoding, such as windows-1252.');
  }
}

export const importCommand = new Command('import')
  .description("load a shop's customers, orders and payments")
  .argument('<file>', "Shopify orders (CSV or JSON), Stripe charges, Redress's JSON Lines, or tau retail")
  .addOption(dataOption().conflicts('url'))
  .option('--url <url>', 'import through this running server, and not into a folder', httpUrl)
  .option('--token <jwt>', 'with --url: a token with the role service')
  .option('--dry-run', 'say what would be imported, and write nothing')
  .option('--assume-delivered <date>', 'stands in where the file has no delivery time', pastTimeOrDate)
  .addOption(
    new Option(
      '--assume-transit-days <number>',
      'Shopify orders count as delivered this long after fulfilment',
    )
      .argParser(wholeNumber(0, 365))
      .conflicts('assumeDelivered'),
  )
  .option(
    '--sandbox-payments',
    'for a trial: give orders with no Stripe id a payment that the sandbox refunds',
  )
  .addOption(new Option('--date-order <order>', 'how a CSV means 03/04/2026').choices(['dmy', 'mdy']))
  .addOption(new Option('--decimal-mark <mark>', 'how a CSV means 1,234').choices(['point', 'comma']))
  .option('--utc-offset <offset>', 'the zone of CSV times that name none, such as +02:00', utcOffset)
  .option('--encoding <name>', 'of a file with no byte-order mark', encoding, 'utf-8')
  .action(async (file: string, options: ImportOptions) => {
    if (parentPort) return (await import('@redress/importing')).readFor(parentPort, file, options);
    const { runImport } = await import('@redress/importing');
    await runImport(file, options);
  });
