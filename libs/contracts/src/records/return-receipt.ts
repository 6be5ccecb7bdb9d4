import { IsOptional } from 'class-validator';
import { Id, ListOf, OneOf, Text } from '../schema/fields';
import { MAX_LINES, Units } from './claim';

export class ReturnReceipt {
  /** Needed only where the order has more than one return. */
  @IsOptional() @Id() offerId?: string;
  /** The number on the parcel names the return as well as `offerId` does. Its capitals do not matter. */
  @IsOptional() @Id() returnNumber?: string;
  /** What arrived. An absent list means all that is still awaited. */
  @IsOptional() @ListOf(Units, { min: 1, max: MAX_LINES }) items?: Units[];
  /** Goods in `poor` condition release nothing, and go to a person. */
  @IsOptional() @OneOf(['good', 'poor']) condition?: 'good' | 'poor';
  /** What is wrong with goods in poor condition. */
  @IsOptional() @Text(1000, { blank: true }) note?: string;
}
