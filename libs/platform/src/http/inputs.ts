// Route parameters that are validated on the way in, and that describe themselves in the API docs.
import { Param, createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiBody, ApiHeader, ApiQuery } from '@nestjs/swagger';
import {
  InvalidInput,
  MAX_ID_LENGTH,
  derivedId,
  digest,
  fieldsOf,
  isId,
  parse,
  schemaOfField,
  unknownFieldsIn,
  type DtoClass,
} from '@redress/contracts';
import type { Cause } from '@redress/event-store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { principalOf } from '../auth/auth.guard';
import { actorOf } from '../auth/principal';
import { refTo } from './named-schemas';

const MAX_KEY_LENGTH = 255;
const IGNORED_FIELDS = 'redress-ignored-fields';
const MAX_IGNORED_NAMED = 10;
const MAX_IGNORED_LENGTH = 40;

interface Input {
  dto: DtoClass;
  read: (request: FastifyRequest) => unknown;
  exact?: boolean;
}

function documented(parameter: ParameterDecorator, ...docs: MethodDecorator[]): ParameterDecorator {
  return (controller, method, index) => {
    parameter(controller, method, index);
    const descriptor = method && Object.getOwnPropertyDescriptor(controller, method);
    if (descriptor) for (const doc of docs) doc(controller, method, descriptor);
  };
}

/** Names in a header what the route will not obey. The names are the caller's text, so they are escaped and bounded. */
function reportIgnored(reply: FastifyReply, fields: string[]): void {
  if (fields.length === 0) return;
  const names = fields
    .slice(0, MAX_IGNORED_NAMED)
    .map((field) =>
      encodeURIComponent(Buffer.from(field.slice(0, MAX_IGNORED_LENGTH)).toString()).replace(
        /%5B(\d+)%5D/g,
        '[$1]',
      ),
    );
  reply.header(IGNORED_FIELDS, [reply.getHeader(IGNORED_FIELDS) ?? [], names].flat().join(', '));
}

const validInput = createParamDecorator<Input>(
  ({ dto, read, exact }: Input, context: ExecutionContext): object => {
    const http = context.switchToHttp();
    const input = read(http.getRequest());
    const value = parse(dto, input, { exact });
    reportIgnored(http.getResponse(), unknownFieldsIn(dto, input));
    return value;
  },
);

/** With `exact`, an unknown field is refused. Without it, the field is ignored and named in a response header. */
export const ValidBody = (dto: DtoClass, { exact = false } = {}): ParameterDecorator =>
  documented(validInput({ dto, exact, read: ({ body }) => body ?? {} }), ApiBody({ schema: refTo(dto) }));

export function ValidQuery(dto: DtoClass): ParameterDecorator {
  const parameters = [...fieldsOf(dto)].map(([name, field]) => ({
    name,
    schema: schemaOfField(field),
    required: !field.optional,
  }));
  const integers = new Set(
    parameters.filter(({ schema }) => schema.type === 'integer').map(({ name }) => name),
  );
  const typed = ([name, value]: [string, unknown]): [string, unknown] => [
    name,
    integers.has(name) ? Number(value) : value,
  ];
  return documented(
    validInput({ dto, read: ({ query }) => Object.fromEntries(Object.entries(query ?? {}).map(typed)) }),
    ...parameters.map((parameter) => ApiQuery(parameter)),
  );
}

export const PathId = (name = 'id'): ParameterDecorator =>
  Param(name, {
    transform(id: unknown): string {
      if (isId(id)) return id;
      throw new InvalidInput([
        { field: name, message: `must be text of 1 to ${MAX_ID_LENGTH} printable characters` },
      ]);
    },
  });

const causeOfPost = createParamDecorator((_: unknown, context: ExecutionContext): Cause => {
  const request = context.switchToHttp().getRequest<FastifyRequest<{ Params: Record<string, string> }>>();
  const actor = actorOf(principalOf(request));
  const key = request.headers['idempotency-key'];
  if (key === undefined) return { actor };
  if (typeof key !== 'string' || key === '' || key.length > MAX_KEY_LENGTH) {
    throw new InvalidInput([
      { field: 'Idempotency-Key', message: `must be 1 to ${MAX_KEY_LENGTH} characters` },
    ]);
  }
  const onRoute = [actor, request.routeOptions.url ?? '', key];
  return {
    actor,
    // Two paths can lead to one stream, as a customer's exceptions do, so the key holds for its own path alone.
    id: derivedId('req', ...onRoute, ...Object.values(request.params)),
    formerId: derivedId('req', ...onRoute),
    // The key is never stored, so mixing it in keeps a short message from being guessed by its fingerprint.
    fingerprint: derivedId('body', key, digest({ body: request.body ?? {} })),
  };
});

/** The caller and the `Idempotency-Key`. The key is recorded with the events that it causes, in the same append. */
export const PostCause = (): ParameterDecorator =>
  documented(causeOfPost(), ApiHeader({ name: 'Idempotency-Key', required: false }));
