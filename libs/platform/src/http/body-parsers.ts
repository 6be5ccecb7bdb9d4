import { InvalidInput, TOO_DEEP, nestsTooDeeply } from '@redress/contracts';
import { errorCodes, type FastifyInstance } from 'fastify';

/** A webhook's signature covers its body as it was sent, so those routes get the text. */
export function parseOnlyJson(fastify: FastifyInstance): void {
  const parseJson = fastify.getDefaultJsonParser('error', 'error');
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (nestsTooDeeply(text)) done(new InvalidInput([{ field: 'body', message: TOO_DEEP }]));
    else if (request.routeOptions.url?.split('/').includes('webhooks')) done(null, text);
    else void parseJson(request, text, done);
  });
}

/** A file is read by its route, once the caller is known and under a limit of its own. */
export function leaveUploadsUnread(fastify: FastifyInstance): void {
  fastify.addContentTypeParser('*', ({ routeOptions, is404 }, _body, done) => {
    const isTaken = is404 || routeOptions.url?.endsWith('/attachments');
    done(isTaken ? null : new errorCodes.FST_ERR_CTP_INVALID_MEDIA_TYPE());
  });
}
