import { Command } from 'commander';
import { DEFAULT_PORT, portOption } from './options';
import type { DemoOptions } from './sample/play';

export const demoCommand = new Command('demo')
  .description('play the sample stories through the real services')
  .option('--serve', `then stay serving the sample shop, on port ${DEFAULT_PORT} if it is free`)
  .addOption(portOption())
  .action(async (options: DemoOptions) => {
    const { playDemo } = await import('./sample/play.js');
    await playDemo(options);
  });
