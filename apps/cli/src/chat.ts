import { ConfigError } from '@redress/platform';
import { Command, InvalidArgumentError, Option } from 'commander';
import { ApiClient } from './api-client';
import { DEFAULT_PORT, dataOption } from './options';
import { tokenFor } from './token';

interface ChatOptions {
  url: string;
  token?: string;
  data: string;
  customer?: string;
  case?: string;
}

function httpUrl(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return text;
  throw new InvalidArgumentError('It must start with http:// or https://.');
}

async function tokenFrom({ token, data, customer }: ChatOptions): Promise<string> {
  if (token !== undefined) return token;
  if (customer !== undefined) return tokenFor({ data, role: 'customer', sub: customer });
  throw new ConfigError('Say who is writing: give --token, or --customer with the --data of the server.');
}

export const chatCommand = new Command('chat')
  .description('talk to a running server as a customer')
  .option('--url <url>', "the server's address", httpUrl, `http://127.0.0.1:${DEFAULT_PORT}`)
  .addOption(new Option('--token <jwt>', "a customer's token").conflicts('customer'))
  .option('--customer <id>', "make a token for this customer, with the data folder's secret")
  .addOption(dataOption())
  .option('--case <id>', 'resume this case')
  .action(async (options: ChatOptions) => {
    const api = new ApiClient(options.url, await tokenFrom(options));
    const { chat } = await import('./chatting/session.js');
    await chat(api, options.case);
  });
