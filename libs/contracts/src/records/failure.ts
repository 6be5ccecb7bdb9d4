import { Id, OneOf, Optional, Text } from '../schema/fields';

/** What complaints from different customers can have in common: a carrier and shipping method, or a product. */
export class Failure {
  @OneOf(['delivery', 'defect']) kind!: 'delivery' | 'defect';
  /** Absent from a delivery whose shipment names none. */
  @Optional() @Text(100) carrier?: string;
  @Optional() @Text(100) method?: string;
  @Optional() @Id() sku?: string;
}
