import { DataFolderError, isCorruption, REPAIR_ADVICE } from '@redress/event-store';
import { ConfigError } from '../config/settings';

/** Ends the process with one message. A fault's stack is shown at the debug level. */
export function exitWith(error: unknown, printable = (text: string): string => text): never {
  const isUsers = error instanceof ConfigError || error instanceof DataFolderError;
  if (!isUsers && process.env.REDRESS_LOG_LEVEL === 'debug') console.error(error);
  else console.error(`redress: ${printable(isUsers ? error.message : describeFault(error))}`);
  process.exit(1);
}

/** Node would print a stack for an error that nothing catches. */
export function exitOnUncaught(printable?: (text: string) => string): void {
  process.on('uncaughtException', (error) => exitWith(error, printable));
}

function describeFault(error: unknown): string {
  if (isCorruption(error)) return `A database is damaged (${error.message}). ${REPAIR_ADVICE}`;
  return `${messageOf(error)} (REDRESS_LOG_LEVEL=debug shows where this failed)`;
}

export function messageOf(error: unknown): string {
  // A connection that failed at each of a host's addresses has no message of its own.
  const first: unknown = error instanceof AggregateError ? (error.errors[0] ?? error) : error;
  return first instanceof Error ? first.message : String(first);
}
