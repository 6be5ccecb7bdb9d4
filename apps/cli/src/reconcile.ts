import type { Difference, DifferenceKind, Report, Side } from '@redress/api';
import { DAY, formatMoney } from '@redress/contracts';
import { counted, printable, printableJson } from '@redress/terminal';
import { Command } from 'commander';
import { dataOption, httpUrl, startOf, timeOrDate } from './options';
import type { Source } from './reconciling/sources';

const GATEWAY_NAMES = { sandbox: 'the sandbox', stripe: 'Stripe', shopify: 'Shopify' };

const HEADINGS: Record<DifferenceKind, string> = {
  missing_at_gateway: 'Missing at the gateway',
  unknown_to_ledger: 'Unknown to the ledger',
  amount: 'Amounts differ',
  currency: 'Currencies differ',
  status: 'Statuses differ',
  paid_twice: 'Paid twice',
  outcome_unknown: 'Outcome still unknown',
};

const sideText = (side?: Side): string =>
  side ? `${side.id}, ${formatMoney(side)}, ${side.status}` : 'nothing';

function differenceLines({ kind, paymentId = 'unknown', orderId, ledger, gateway }: Difference): string[] {
  return [
    '',
    `${HEADINGS[kind]}: payment ${paymentId}${orderId === undefined ? '' : `, order ${orderId}`}`,
    `  ledger   ${sideText(ledger)}`,
    `  gateway  ${sideText(gateway)}`,
  ];
}

function textOf({ from, to, gateway, compared, totals, differences }: Report): string {
  return [
    `Compared ${counted(compared, 'refund')} with ${GATEWAY_NAMES[gateway]}, from ${from} up to ${to}.`,
    ...totals.map(({ currency, ledger, gateway: paid }) => {
      const money = (amount: number): string => formatMoney({ amount, currency });
      return `  ledger ${money(ledger)}, gateway ${money(paid)}`;
    }),
    ...differences.flatMap(differenceLines),
    '',
    differences.length === 0 ? 'No differences.' : `${counted(differences.length, 'difference')}.`,
  ]
    .map(printable)
    .join('\n');
}

export const reconcileCommand = new Command('reconcile')
  .description("compare the ledger with the gateway's refunds for a period; exits 1 on differences")
  .requiredOption('--from <date>', 'the first day (UTC), or a time', startOf)
  .requiredOption(
    '--to <date>',
    'the last day (UTC), or a time that is not included; at most 31 days in all',
    timeOrDate(DAY),
  )
  .option('--url <url>', 'ask the server at this address, and do not open the data folder', httpUrl)
  .option(
    '--token <jwt>',
    "a staff token for the server; without it, one is made with the data folder's secret",
  )
  .addOption(dataOption())
  .option('--json', 'print the report as JSON')
  .action(async (options: Source & { json?: boolean }) => {
    const { fromFolder, fromServer } = await import('./reconciling/sources.js');
    const isRemote = options.url !== undefined || options.token !== undefined;
    const report = await (isRemote ? fromServer(options) : fromFolder(options));
    console.log(options.json ? printableJson(report, 2) : textOf(report));
    if (report.differences.length > 0) process.exitCode = 1;
  });
