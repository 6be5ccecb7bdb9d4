import { formatMoney, type OrdersEvent, type Recorded } from '@redress/contracts';
import { nameOf } from './phrases';

export function ordersSentence({ type, data, actor }: Recorded<OrdersEvent>, orderId: string): string {
  switch (type) {
    case 'LogWentBack':
      return `Orders found that its log had gone back. ${data.evidence}`;
    case 'OrderRecorded': {
      const { total: amount, currency, status } = data.facts;
      return `${nameOf(actor)} recorded order ${orderId} of ${formatMoney({ amount, currency })} as ${status}.`;
    }
    case 'ReturnRequested':
      return `Order ${orderId} awaits a return.`;
    case 'ReturnReceived':
      return `${nameOf(actor)} received the return for order ${orderId}.`;
    case 'ReturnCancelled':
      return `Order ${orderId} no longer awaits a return.`;
    case 'OrderCancelled':
      return `Orders cancelled order ${orderId}.`;
    case 'CancellationRefused':
      return `Orders refused to cancel order ${orderId}, which had changed since the quote.`;
    case 'RefundApplied':
      return `Refund ${data.refundId} was applied to order ${orderId}.`;
    case 'RefundReversed':
      return `Refund ${data.refundId} failed, and was taken off order ${orderId}.`;
  }
}
