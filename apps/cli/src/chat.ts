import { ConfigError } from '@redress/platform';
import { ApiClient, ApiRefusal } from '@redress/sdk';
import { Command, Option } from 'commander';
import { dataOption, urlOption } from './options';
import { OTHER_FOLDER_ADVICE, signsFromFolder, tokenForServer } from './token';

interface ChatOptions {
  url: string;
  token?: string;
  data: string;
  customer?: string;
  email?: string;
  case?: string;
}

async function tokenFrom(options: ChatOptions): Promise<string> {
  const { token, data, customer, email } = options;
  if (token !== undefined) return token;
  const sub = email === undefined ? customer : (await import('@redress/importing')).customerIdOf(email);
  if (sub === undefined) {
    throw new ConfigError(
      'Say who is writing: give --token, or --customer or --email with the --data of the server.',
    );
  }
  return tokenForServer({ data, role: 'customer', sub });
}

export const chatCommand = new Command('chat')
  .description('talk to a running server as a customer')
  .addOption(urlOption())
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
    await chat(api, options.case).catch((error: unknown) => {
      if (!(
        error instanceof ApiRefusal &&
        error.status === 401 &&
        options.token === undefined &&
        signsFromFolder()
      ))
        throw error;
      throw new ConfigError(
        `The server does not accept the secret in ${options.data} (401: ${error.detail}) ${OTHER_FOLDER_ADVICE}`,
      );
    });
  });
