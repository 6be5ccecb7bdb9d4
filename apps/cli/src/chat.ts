import { ConfigError } from '@redress/platform';
import { Command, Option } from 'commander';
import { ApiClient, httpUrl } from './api-client';
import { customerIdOf } from './importing/ids';
import { DEFAULT_PORT, dataOption } from './options';
import { tokenFor } from './token';

interface ChatOptions {
  url: string;
  token?: string;
  data: string;
  customer?: string;
  email?: string;
  case?: string;
}

async function tokenFrom({ token, data, customer, email }: ChatOptions): Promise<string> {
  if (token !== undefined) return token;
  const sub = email === undefined ? customer : customerIdOf(email);
  if (sub !== undefined) return tokenFor({ data, role: 'customer', sub });
  throw new ConfigError(
    'Say who is writing: give --token, or --customer or --email with the --data of the server.',
  );
}

export const chatCommand = new Command('chat')
  .description('talk to a running server as a customer')
  .option('--url <url>', "the server's address", httpUrl, `http://127.0.0.1:${DEFAULT_PORT}`)
  .addOption(new Option('--token <jwt>', "a customer's token").conflicts('customer'))
  .option('--customer <id>', "make a token for this customer, with the data folder's secret")
  .addOption(
    new Option('--email <address>', 'the same for a customer imported from Shopify or Stripe').conflicts([
      'token',
      'customer',
    ]),
  )
  .addOption(dataOption())
  .option('--case <id>', 'resume this case')
  .action(async (options: ChatOptions) => {
    const api = new ApiClient(options.url, await tokenFrom(options));
    if (options.email !== undefined) {
      const { warnIfUnknown } = await import('./chatting/known-address.js');
      await warnIfUnknown(options.email, options.url, options.data);
    }
    const { chat } = await import('./chatting/session.js');
    await chat(api, options.case);
  });
