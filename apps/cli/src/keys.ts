import { ConfigError, writeKeyPair } from '@redress/platform';
import { Command } from 'commander';

export const keysCommand = new Command('keys')
  .description('make a key pair for a cluster that has no identity provider')
  .requiredOption('--out <dir>', 'where to write it; a private key that is there is kept')
  .action(async ({ out }: { out: string }) => {
    const { privateKey, jwks } = await writeKeyPair(out).catch((error: unknown) => {
      throw error instanceof Error && 'syscall' in error
        ? new ConfigError(`Cannot write the keys: ${error.message}`)
        : error;
    });
    console.log(`Sign with:  redress token --key ${privateKey}\nServe at REDRESS_JWKS_URL:  ${jwks}`);
  });
