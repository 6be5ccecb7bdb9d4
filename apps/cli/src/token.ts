import { InvalidInput, parse } from '@redress/contracts';
import { ConfigError, Principal, ROLES, Settings, signToken } from '@redress/platform';
import { Command, Option } from 'commander';
import { dataOption, wholeNumber } from './options';

const DEFAULT_HOURS = 12;
const MAX_HOURS = 366 * 24;

interface TokenOptions {
  data: string;
  role: string;
  sub: string;
  hours?: number;
}

export async function tokenFor({ data, role, sub, hours = DEFAULT_HOURS }: TokenOptions): Promise<string> {
  try {
    return await signToken(new Settings(process.env), data, parse(Principal, { role, sub }), hours);
  } catch (error) {
    const isUsers = error instanceof InvalidInput || (error instanceof Error && 'syscall' in error);
    throw isUsers ? new ConfigError(`Cannot make a token: ${error.message}`) : error;
  }
}

export const tokenCommand = new Command('token')
  .description('print a bearer token')
  .addOption(dataOption())
  .addOption(new Option('--role <role>', 'what its holder may do').choices(ROLES).makeOptionMandatory())
  .requiredOption('--sub <id>', "who holds it; for a customer, the customer's id")
  .option('--hours <number>', 'how long it lasts', wholeNumber(1, MAX_HOURS), DEFAULT_HOURS)
  .action(async (options: TokenOptions) => {
    console.log(await tokenFor(options));
  });
