import { CONSOLE_PATH, DEFAULT_PORT, Settings, serveUntilSignal } from '@redress/platform';
import { Command } from 'commander';
import { dataOption, portOption } from './options';

export const serveCommand = new Command('serve')
  .description('run the five services and the staff console in one process')
  .addOption(dataOption())
  .addOption(portOption().default(DEFAULT_PORT))
  .action(async ({ data, port }: { data: string; port: number }) => {
    const { serveFolder } = await import('@redress/embedded');
    const host = await serveFolder(data, new Settings(process.env), port);
    await serveUntilSignal(host, { console: host.url + CONSOLE_PATH, docs: `${host.url}/docs` });
  });
