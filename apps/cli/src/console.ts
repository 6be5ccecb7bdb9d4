import { ConfigError, Settings } from '@redress/platform';
import { Command } from 'commander';
import { clusterOption } from './options';

export const consoleCommand = new Command('console')
  .description("serve a cluster's staff console and /v1/operations, on REDRESS_HOST and REDRESS_PORT")
  .addOption(clusterOption())
  .action(async ({ cluster }: { cluster?: boolean }) => {
    if (!cluster)
      throw new ConfigError('Give --cluster. For a data folder, `redress serve` has the console.');
    const { serveOperations } = await import('@redress/operations');
    await serveOperations(new Settings(process.env));
  });
