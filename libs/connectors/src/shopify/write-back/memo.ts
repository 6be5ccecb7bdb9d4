import { Flag, Text } from '@redress/contracts';
import { IsOptional } from 'class-validator';

/** The little about an open action that Shopify cannot be asked. */
export class Memo {
  /** The staged edit, the draft order or the cancellation's job, so that a retry never finishes a second one. */
  @IsOptional() @Text() staged?: string;
  /** The edit or the exchange's return is in Shopify, so the action must not simply be refused. */
  @IsOptional() @Flag() isChanged?: boolean;
  /** The order may be on hold for the balance, which outlasts the action. */
  @IsOptional() @Flag() isHeld?: boolean;
  @IsOptional() @Flag() isInvoiced?: boolean;
  @IsOptional() @Flag() isLeftToStaff?: boolean;
  /** What staff are told of its progress. */
  @IsOptional() @Text() note?: string;
}
