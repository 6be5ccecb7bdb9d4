import { ConfigError } from '@redress/platform';
import { ApiClient } from '@redress/sdk';
import { Command } from 'commander';
import { dataOption, urlOption } from './options';
import { tokenForServer } from './token';

interface ConnectOptions {
  url: string;
  token?: string;
  data: string;
}

export const connectCommand = new Command('connect').description('connect a shop').addCommand(
  new Command('shopify')
    .description("check the app's scopes, ask for webhooks, and follow a running server's first load")
    .addOption(urlOption())
    .option(
      '--token <jwt>',
      "a service or staff token; without it, one is made with the data folder's secret",
    )
    .addOption(dataOption())
    .action(async ({ url, token, data }: ConnectOptions) => {
      const api = new ApiClient(
        url,
        token ?? (await tokenForServer({ data, role: 'service', sub: 'connect' })),
      );
      const { connectShopify } = await import('./connecting/shopify.js');
      await connectShopify(api).catch((error: unknown) => {
        throw error instanceof Error ? new ConfigError(error.message) : error;
      });
    }),
);
