import type { Finding } from '@redress/doctor';
import type { StoredOptions } from '@redress/platform';
import { counted, printable, printableJson, styled } from '@redress/terminal';
import { Command } from 'commander';
import { clusterOption, dataOption } from './options';

const COLOURS = { ok: 'green', warning: 'yellow', failed: 'red' } as const;
const STATUS_WIDTH = 9;
const NAME_WIDTH = 15;

function textOf(check: string, { status, detail, advice }: Finding): string {
  const line =
    styled(COLOURS[status], status.padEnd(STATUS_WIDTH)) + check.padEnd(NAME_WIDTH) + printable(detail);
  return advice === undefined
    ? line
    : `${line}\n${' '.repeat(STATUS_WIDTH + NAME_WIDTH)}${printable(advice)}`;
}

export const doctorCommand = new Command('doctor')
  .description(
    'check the configuration, stores, gateway, Kyno and model, and say what to change; exits 1 on a failure',
  )
  .addOption(dataOption())
  .addOption(clusterOption())
  .option('--json', 'print the findings as JSON')
  .action(async (options: StoredOptions & { json?: boolean }) => {
    const { checksFor } = await import('@redress/doctor');
    const findings: (Finding & { check: string })[] = [];
    for (const [check, run] of checksFor(options)) {
      for (const finding of await run()) {
        // A wrong variable also stops the check that reads it, and is told once.
        if (findings.some(({ detail }) => detail === finding.detail)) continue;
        findings.push({ check, ...finding });
        if (!options.json) console.log(textOf(check, finding));
      }
    }
    const count = (status: Finding['status']): number =>
      findings.filter((each) => each.status === status).length;
    const summary = `\n${counted(count('failed'), 'failure')} and ${counted(count('warning'), 'warning')}.`;
    console.log(options.json ? printableJson({ findings }, 2) : summary);
    if (count('failed') > 0) process.exitCode = 1;
  });
