import { Command } from 'commander';
import type { AuditCommandOptions } from './auditing/run';
import { clusterOption, dataOption } from './options';

export const auditCommand = new Command('audit')
  .description('check every log and every refund from raw events; exits 1 on any finding')
  .addOption(dataOption())
  .addOption(clusterOption())
  .option('--json', 'print the report as JSON')
  .option('--checkpoint <file>', 'also check that the logs still hold all that this checkpoint saw')
  .option('--save-checkpoint <file>', "save the streams' heads, unless a log is damaged")
  .action(async (options: AuditCommandOptions) => {
    const { runAudit } = await import('./auditing/run.js');
    await runAudit(options);
  });
