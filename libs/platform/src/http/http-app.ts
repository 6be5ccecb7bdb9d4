import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { MAX_INPUT_BYTES, SECOND } from '@redress/contracts';
import type { FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { forNest, forNestStart } from '../logging/logger';
import { traceWrites } from '../telemetry/tracing';
import { serveDocs } from './api-docs';
import { leaveUploadsUnread, parseOnlyJson } from './body-parsers';
import { serveInTurn } from './pipelining';
import { sendProblem } from './problem';
import { UnreadResponses } from './unread-responses';

/** This is well past the longest id when URL-encoded, so that a longer one gets a clear error and not a 404. */
const MAX_PARAM_LENGTH = 16_000;

/** How long a client may take to send its request. */
const SENDING_MS = 30 * SECOND;

const PREFLIGHT_SECONDS = 7200;

export async function createHttpApp(
  root: DynamicModule,
  logger: Logger,
  allowedOrigins: string[],
): Promise<NestFastifyApplication> {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_INPUT_BYTES,
    requestTimeout: SENDING_MS,
    routerOptions: { maxParamLength: MAX_PARAM_LENGTH },
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) =>
      sendProblem(error, reply, logger),
  });
  const app = await NestFactory.create<NestFastifyApplication>(root, adapter, {
    logger: forNestStart(logger),
    abortOnError: false,
    bodyParser: false, // leaves Fastify's own, which takes JSON and no forms
  });
  app.useLogger(forNest(logger));
  if (allowedOrigins.length > 0)
    app.enableCors({
      origin: allowedOrigins,
      methods: ['GET', 'POST'],
      exposedHeaders: ['retry-after'],
      maxAge: PREFLIGHT_SECONDS,
    });
  const fastify = adapter.getInstance();
  parseOnlyJson(fastify);
  leaveUploadsUnread(fastify);
  fastify.addHook('onRequest', (_request, reply, done) => serveInTurn(reply.raw, done));
  const unread = new UnreadResponses();
  fastify.addHook('onSend', (_request, reply, payload, done) => {
    unread.add(
      reply.raw,
      typeof payload === 'string' || Buffer.isBuffer(payload) ? Buffer.byteLength(payload) : 0,
    );
    // Closing on a client that is still sending resets the connection, and it never reads the refusal.
    if (reply.statusCode === 413) reply.removeHeader('connection');
    // A connection that was busy when the stop began would otherwise hold it up until its keep-alive ran out.
    if (!fastify.server.listening) reply.header('connection', 'close');
    done();
  });
  fastify.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // Clients poll, so reads that went well would drown the rest.
    const level = method === 'GET' && statusCode < 400 ? 'debug' : 'info';
    logger[level](
      { method, route: routeOptions.url, status: statusCode, ms: Math.round(elapsedTime) },
      'request',
    );
    done();
  });
  traceWrites(fastify);
  serveDocs(app);
  return app;
}
