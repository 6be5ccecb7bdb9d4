import { DEFAULT_PORT } from '@redress/platform';
import type { DemoOptions } from '@redress/sample-shop';
import { Command } from 'commander';
import { portOption } from './options';

export const demoCommand = new Command('demo')
  .description('play the sample stories through the real services')
  .argument('[story]', 'play only this one, with all its events')
  .option('--all', 'play the variations too, and show all the events of each story')
  .option('--serve', `then stay serving the sample shop, on port ${DEFAULT_PORT} if it is free`)
  .addOption(portOption())
  .action(async (story: string | undefined, options: DemoOptions) => {
    const { playDemo } = await import('@redress/sample-shop');
    await playDemo(story, options);
  });
