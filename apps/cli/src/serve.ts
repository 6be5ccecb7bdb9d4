import { Settings, stopOnSignal } from '@redress/platform';
import { Command } from 'commander';
import { serveFolder } from './hosting';
import { DEFAULT_PORT, dataOption, portOption } from './options';

export const serveCommand = new Command('serve')
  .description('run the five services and the staff console in one process')
  .addOption(dataOption())
  .addOption(portOption().default(DEFAULT_PORT))
  .action(async ({ data, port }: { data: string; port: number }) => {
    await stopOnSignal(await serveFolder(data, new Settings(process.env), port));
  });
