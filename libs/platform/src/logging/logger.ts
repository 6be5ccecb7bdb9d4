import type { LoggerService } from '@nestjs/common';
import { pino, stdTimeFunctions, type Logger } from 'pino';
import type { Settings } from '../config/settings';
import { logFile } from './log-file';
import { LogPipe } from './log-pipe';

/** The injection token of a module's `Logger`. */
export const LOGGER = Symbol('Logger');

const LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;

/** The process's loggers share one. */
let logPipe: LogPipe | undefined;

/** A driver's error can carry the statement or request that failed, and with it a customer's words. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { message, stack, cause } = error;
  return {
    type: error.constructor.name,
    message,
    stack,
    ...(cause !== undefined && { cause: describeError(cause) }),
  };
}

/** JSON lines on standard output. They hold ids, never names or text. */
export function createLogger(settings: Settings): Logger {
  return pino(
    {
      level: settings.oneOf('REDRESS_LOG_LEVEL', LEVELS) ?? 'info',
      timestamp: stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describeError },
    },
    logFile ?? (logPipe ??= new LogPipe(process.stdout)),
  );
}

/** Nest announces every module and route as it starts, which is only of use when debugging. */
export function forNest(logger: Logger): LoggerService {
  return {
    log: (message: unknown) => logger.debug(String(message)),
    warn: (message: unknown) => logger.warn(String(message)),
    error: (error: unknown) => logger.error({ err: error }, 'the framework reported an error'),
  };
}

/** Nest both logs and throws the error of a provider that cannot be built. Whoever catches it reports it, once. */
export const forNestStart = (logger: Logger): LoggerService => ({
  ...forNest(logger),
  error: () => undefined,
});
