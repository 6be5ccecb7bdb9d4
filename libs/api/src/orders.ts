import { Id, OneOf } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export { ReturnReceipt } from '@redress/contracts/browser';

export class RecordingQuery {
  /** `export`: the status does not move back, and what is known of the shipments stays. */
  @IsOptional() @OneOf(['export']) source?: 'export';
  /** A connector's own id for the order. From then on, a cancellation is a shop action, and waits for the shop. */
  @IsOptional() @Id() shopOrderId?: string;
}
