import { Flag, Id, ListOf, Payment, StatedCharge } from '@redress/contracts/browser';

export class PaymentView extends StatedCharge {
  @Id() id!: string;
}

export class PaymentsQuery {
  @Id() orderId!: string;
}

export class PaymentList {
  @ListOf(Payment) items!: Payment[];
}

export class WebhookReceipt {
  @Flag() received!: boolean;
}
