import { runProgram } from './program';

const remedy = "Put PostgreSQL's client programs on the PATH.";

export async function dumpSchemas(url: string, pattern: string, file: string): Promise<void> {
  await runProgram('pg_dump', ['--format=custom', `--schema=${pattern}`, `--file=${file}`, url], { remedy });
}

/** Replaces the tables of these schemas with those in the dump. */
export async function restoreSchemas(url: string, schemas: readonly string[], file: string): Promise<void> {
  const chosen = schemas.map((schema) => `--schema=${schema}`);
  await runProgram('pg_restore', ['--clean', '--single-transaction', ...chosen, `--dbname=${url}`, file], {
    remedy,
  });
}
