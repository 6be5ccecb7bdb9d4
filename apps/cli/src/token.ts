import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { InvalidInput } from '@redress/contracts';
import {
  ConfigError,
  principalFrom,
  readPrivateKey,
  ROLES,
  SECRET_FILE,
  secretKey,
  Settings,
  signInLink,
  signToken,
  STAFF,
} from '@redress/platform';
import { Command, Option } from 'commander';
import { dataOption, httpUrl, wholeNumber } from './options';

const DEFAULT_HOURS = 12;
const MAX_HOURS = 366 * 24;

interface TokenOptions {
  data: string;
  key?: string;
  role: string;
  sub: string;
  case?: string;
  hours?: number;
}

export async function tokenFor({
  data,
  key,
  role,
  sub,
  case: caseId,
  hours = DEFAULT_HOURS,
}: TokenOptions): Promise<string> {
  if (caseId !== undefined && role !== 'agent') throw new ConfigError('--case limits only the role agent.');
  try {
    const settings = new Settings(process.env);
    const who = principalFrom({ role, sub, case: caseId });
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

export const OTHER_FOLDER_ADVICE =
  'Give --data with the folder that the server was started on, or give --token.';

export function signsFromFolder(): boolean {
  const settings = new Settings(process.env);
  return (settings.optional('REDRESS_JWT_SECRET') ?? settings.optional('REDRESS_JWKS_URL')) === undefined;
}

/** For a server that is already running, which would not know a secret that signing had just created. */
export async function tokenForServer(options: TokenOptions): Promise<string> {
  const { data } = options;
  if (signsFromFolder() && !existsSync(join(data, SECRET_FILE)))
    throw new ConfigError(
      `${data} holds no secret to sign in with, so no server has run on it. ${OTHER_FOLDER_ADVICE}`,
    );
  return tokenFor(options);
}

export const tokenCommand = new Command('token')
  .description('print a bearer token')
  .addOption(dataOption())
  .option(
    '--key <file>',
    "sign with this private key from `redress keys`, and not with the data folder's secret",
  )
  .addOption(new Option('--role <role>', 'what its holder may do').choices(ROLES).makeOptionMandatory())
  .requiredOption('--sub <id>', "who holds it; for a customer or an agent, the customer's id")
  .option('--case <id>', 'the one case that an agent may work on')
  .option('--hours <number>', 'how long it lasts', wholeNumber(1, MAX_HOURS), DEFAULT_HOURS)
  .option('--link <url>', 'print a link that signs in to the console of the server at this address', httpUrl)
  .action(async ({ link, ...options }: TokenOptions & { link?: string }) => {
    if (link && !STAFF.some((role) => role === options.role))
      throw new ConfigError(
        `The console is for staff, so --link needs one of the roles ${STAFF.join(', ')}.`,
      );
    const token = await tokenFor(options);
    console.log(link ? signInLink(link, token) : token);
  });
