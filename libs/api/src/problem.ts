import { Count, Id, ListOf, Text } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class FieldProblem {
  @Text() field!: string;
  @Text() message!: string;
}

/** RFC 9457. */
export class ProblemDocument {
  @Text() type!: string;
  @Text() title!: string;
  @Count() status!: number;
  @Id() code!: string;
  @Text() detail!: string;
  @IsOptional() @ListOf(FieldProblem) errors?: FieldProblem[];
}
