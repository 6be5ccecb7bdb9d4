import { OneOf, Timestamp } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class PeriodQuery {
  @IsOptional() @Timestamp() from?: string;
  /** The end of the period, which is not included. */
  @IsOptional() @Timestamp() to?: string;
  /** With `false`, the file holds none of the customers' words. */
  @IsOptional() @OneOf(['true', 'false']) words?: 'true' | 'false';
}
