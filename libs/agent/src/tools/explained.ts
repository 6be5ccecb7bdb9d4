import { Ids, Text } from '@redress/contracts';
import { IsOptional } from 'class-validator';

/** What a tool that ends the turn may tell staff. The customer never sees it. */
export class Explained {
  @IsOptional() @Text(1000, { blank: true }) rationale?: string;
  /** Titles from the direction. */
  @IsOptional() @Ids(10) principles?: string[];
}
