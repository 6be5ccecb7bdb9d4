import { HttpCode, applyDecorators } from '@nestjs/common';
import { ApiOperation, ApiResponse } from '@nestjs/swagger';
import { Count, ListOf, Optional, Text, schemaOf, type Shape } from '@redress/contracts';
import { ProblemDocument } from './problem';

/** Describes a route and its answer for the API docs. */
export const Answers = (summary: string, shape: Shape, status = 200): MethodDecorator =>
  applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Success', schema: schemaOf(shape) }),
    ApiResponse({
      status: 'default',
      description: 'A problem document',
      content: { 'application/problem+json': { schema: schemaOf(ProblemDocument) } },
    }),
  );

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
