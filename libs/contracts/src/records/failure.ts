import { IsOptional } from 'class-validator';
import { Id, OneOf, Text } from '../schema/fields';

/** What complaints from different customers can have in common: a carrier and shipping method, or a product. */
export class Failure {
  @OneOf(['delivery', 'defect']) kind!: 'delivery' | 'defect';
  /** The carrier is absent from a delivery whose shipment names none. */
  @IsOptional() @Text(100) carrier?: string;
  @IsOptional() @Text(100) method?: string;
  @IsOptional() @Id() sku?: string;
}
