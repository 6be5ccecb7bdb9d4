import { HttpCode, applyDecorators } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Count, ListOf, Optional, Text, schemaOf, type JsonSchema, type Shape } from '@redress/contracts';
import { ProblemDocument } from './problem';

const described = (summary: string, status: number, type: string, schema: JsonSchema): MethodDecorator =>
  applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Success', content: { [type]: { schema } } }),
    ApiResponse({
      status: 'default',
      description: 'A problem document',
      content: { 'application/problem+json': { schema: schemaOf(ProblemDocument) } },
    }),
  );

/** Describes a route and its answer for the API docs. */
export const Answers = (summary: string, shape: Shape, status = 200): MethodDecorator =>
  described(summary, status, 'application/json', schemaOf(shape));

/** The same for an answer that is not JSON. An event stream's shape is that of each event's data. */
export const AnswersIn = (type: string, summary: string, shape?: Shape): MethodDecorator =>
  described(summary, 200, type, shape ? schemaOf(shape) : { type: 'string' });

export class PageQuery {
  @Optional() @Text(2000) cursor?: string;
  @Optional() @Count(1, 200) limit?: number;
}

export function pageOf(item: Shape): Shape {
  class Page {
    @ListOf(item) items!: object[];
    @Optional() @Text() next?: string;
  }
  return Page;
}
