import { HttpCode, applyDecorators } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { ProblemDocument } from '@redress/api';
import type { JsonSchema, DtoClass } from '@redress/contracts';
import { refTo } from './named-schemas';

const described = (summary: string, status: number, type: string, schema: JsonSchema): MethodDecorator =>
  applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Success', content: { [type]: { schema } } }),
    ApiResponse({
      status: 'default',
      description: 'A problem document',
      content: { 'application/problem+json': { schema: refTo(ProblemDocument) } },
    }),
  );

/** Describes a route and its answer for the API docs. */
export const JsonResponse = (summary: string, dto: DtoClass, status = 200): MethodDecorator =>
  described(summary, status, 'application/json', refTo(dto));

/** Describes a route whose response is not JSON. An event stream's DTO is that of each event's data. */
export const RawResponse = (type: string, summary: string, dto?: DtoClass): MethodDecorator =>
  described(summary, 200, type, dto ? refTo(dto) : { type: 'string' });

/** Describes a route that a browser follows. */
export const RedirectResponse = (summary: string): MethodDecorator =>
  applyDecorators(ApiOperation({ summary }), ApiResponse({ status: 302, description: 'A redirect' }));
