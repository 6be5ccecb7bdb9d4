import { STATUS_CODES } from 'node:http';
import { Catch, HttpException, Inject, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { ProblemDocument } from '@redress/api';
import { InvalidInput, MAX_INPUT_BYTES, Refused } from '@redress/contracts';
import { isPermanent } from '@redress/event-store';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { LOGGER } from '../logging/logger';

export class Problem extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    detail: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(detail);
  }
}

const FRAMEWORK_PROBLEMS: Partial<Record<number, [code: string, detail?: string]>> = {
  400: ['malformed_request'],
  404: ['route_not_found'],
  413: ['body_too_large', `The body is larger than the limit of ${MAX_INPUT_BYTES} bytes.`],
  415: ['unsupported_media_type', 'Send the body with "Content-Type: application/json".'],
};

function document(status: number, code: string, detail: string): ProblemDocument {
  return { type: 'about:blank', title: STATUS_CODES[status] ?? 'Error', status, code, detail };
}

function statusOfRefusal(code: string): number {
  if (code === 'idempotency_key_reused') return 422;
  if (code === 'over_approver_limit') return 403;
  return code.endsWith('not_found') ? 404 : 409;
}

function frameworkStatus(error: Error): number {
  if (error instanceof HttpException) return error.getStatus();
  const fromFastify = error.name === 'FastifyError' || error instanceof URIError;
  return fromFastify && 'statusCode' in error ? Number(error.statusCode) : 500;
}

function describe(error: unknown): ProblemDocument {
  if (error instanceof Problem) return document(error.status, error.code, error.message);
  if (error instanceof Refused) return document(statusOfRefusal(error.code), error.code, error.message);
  if (error instanceof InvalidInput)
    return { ...document(400, 'invalid_input', error.message), errors: error.errors };
  if (error instanceof Error && frameworkStatus(error) < 500) {
    const status = frameworkStatus(error);
    const [code, detail = error.message] = FRAMEWORK_PROBLEMS[status] ?? ['bad_request'];
    return document(status, code, detail);
  }
  if (isPermanent(error))
    return document(500, 'internal_error', 'Redress could not finish this request. The cause is in its log.');
  return document(
    503,
    'unavailable',
    'Something that Redress depends on is unavailable. Try again; the cause is in its log.',
  );
}

export function sendProblem(error: unknown, reply: FastifyReply, logger: Logger): void {
  const problem = describe(error);
  if (!(error instanceof Problem) && problem.status >= 500) logger.error({ err: error }, 'a request failed');
  if (error instanceof Problem) reply.headers(error.headers);
  if (problem.status === 401) reply.header('www-authenticate', 'Bearer');
  void reply.status(problem.status).type('application/problem+json').send(problem);
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    sendProblem(error, host.switchToHttp().getResponse(), this.logger);
  }
}
