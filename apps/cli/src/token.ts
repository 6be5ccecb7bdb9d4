import { InvalidInput, parse } from '@redress/contracts';
import {
  ConfigError,
  Principal,
  ROLES,
  Settings,
  readPrivateKey,
  secretKey,
  signToken,
} from '@redress/platform';
import { Command, Option } from 'commander';
import { dataOption, wholeNumber } from './options';

const DEFAULT_HOURS = 12;
const MAX_HOURS = 366 * 24;

interface TokenOptions {
  data: string;
  key?: string;
  role: string;
  sub: string;
  hours?: number;
}

export async function tokenFor({
  data,
  key,
  role,
  sub,
  hours = DEFAULT_HOURS,
}: TokenOptions): Promise<string> {
  try {
    const settings = new Settings(process.env);
    const who = parse(Principal, { role, sub });
    return await signToken(
      settings,
      key === undefined ? secretKey(settings, data) : await readPrivateKey(key),
      who,
      hours,
    );
  } catch (error) {
    const isUsers = error instanceof InvalidInput || (error instanceof Error && 'syscall' in error);
    throw isUsers ? new ConfigError(`Cannot make a token: ${error.message}`) : error;
  }
}

export const tokenCommand = new Command('token')
  .description('print a bearer token')
  .addOption(dataOption())
  .option(
    '--key <file>',
    "sign with this private key from `redress keys`, and not with the data folder's secret",
  )
  .addOption(new Option('--role <role>', 'what its holder may do').choices(ROLES).makeOptionMandatory())
  .requiredOption('--sub <id>', "who holds it; for a customer, the customer's id")
  .option('--hours <number>', 'how long it lasts', wholeNumber(1, MAX_HOURS), DEFAULT_HOURS)
  .action(async (options: TokenOptions) => {
    console.log(await tokenFor(options));
  });
