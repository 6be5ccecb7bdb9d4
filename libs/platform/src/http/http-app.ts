import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import { DocumentBuilder, SwaggerModule, type OpenAPIObject } from '@nestjs/swagger';
import { InvalidInput, MAX_INPUT_BYTES, SECOND, TOO_DEEP, nestsTooDeeply } from '@redress/contracts';
import { errorCodes, type FastifyInstance, type FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { forNest, forNestStart } from '../logging/logger';
import { traceWrites } from '../telemetry/tracing';
import { schemasUsedBy } from './named-schemas';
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
  allowedOrigins: string[] = [],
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

/** A webhook's signature covers its body as it was sent, so those routes get the text. */
function parseOnlyJson(fastify: FastifyInstance): void {
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (nestsTooDeeply(text)) done(new InvalidInput([{ field: 'body', message: TOO_DEEP }]));
    else if (request.routeOptions.url?.split('/').includes('webhooks')) done(null, text);
    else void parseJson(request, text, done);
  });
}

/** A file is read by its route, once the caller is known and under a limit of its own. */
function leaveUploadsUnread(fastify: FastifyInstance): void {
  fastify.addContentTypeParser('*', ({ routeOptions, is404 }, _body, done) => {
    const isTaken = is404 || routeOptions.url?.endsWith('/attachments');
    done(isTaken ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
  });
}

function serveDocs(app: NestFastifyApplication): void {
  const outline = new DocumentBuilder()
    .setTitle('Redress')
    .setDescription(
      'Amounts are integers in minor units. An optional field may be null. `x-roles` lists the roles that may call a route.',
    )
    .setVersion('1')
    .addBearerAuth()
    .build();
  function describe(): OpenAPIObject {
    const document = SwaggerModule.createDocument(app, outline);
    return { ...document, components: { ...document.components, schemas: schemasUsedBy(document.paths) } };
  }
  SwaggerModule.setup('docs', app, describe, {
    jsonDocumentUrl: 'openapi.json',
    customSiteTitle: 'Redress API',
    swaggerOptions: { showExtensions: true, validatorUrl: null },
  });
}
