import { Flag, Text } from '@redress/contracts';
import { IsOptional } from 'class-validator';

/** The little about an open action that Shopify cannot be asked. */
export class Memo {
  /** The staged edit or the draft order to finish, so that a retry never finishes a second one. */
  @IsOptional() @Text() staged?: string;
  @IsOptional() @Flag() isInvoiced?: boolean;
  @IsOptional() @Flag() isLeftToStaff?: boolean;
  /** What staff are told of its progress. */
  @IsOptional() @Text() note?: string;
}
