import { Flag, Id, ListOf, Payment, StatedCharge } from '@redress/contracts/browser';
import { IsOptional } from 'class-validator';

export class PaymentView extends StatedCharge {
  @Id() id!: string;
}

export class PaymentsQuery {
  @IsOptional() @Id() orderId?: string;
  /** It is read only where there is no `orderId`. */
  @IsOptional() @Id() reference?: string;
}

export class PaymentList {
  @ListOf(Payment) items!: Payment[];
}

export class WebhookReceipt {
  @Flag() received!: boolean;
}
