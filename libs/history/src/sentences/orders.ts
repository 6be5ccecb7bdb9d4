import { formatMoney, type OrderSentAnyway, type Recorded, type ShopActionEnded } from '@redress/contracts';
import type { OrdersEvent } from '@redress/orders/events';
import { counted } from '@redress/terminal';
import { nameOf, whichUnits } from './phrases';
import { ACTION_NAMES, actionText } from './remedies';

const SENT_ANYWAY: Record<OrderSentAnyway['after'], string> = {
  cancellation: 'though it was cancelled',
  order_edit: 'with the lines from before its edit',
  address_change: 'to the address from before its change',
};

function endingText({ actionId, kind, outcome, late }: ShopActionEnded, actor: string): string {
  const action = `${ACTION_NAMES[kind]} (action ${actionId})`;
  if (outcome === 'overdue') return `The shop has not answered in time about ${action}.`;
  return `${nameOf(actor)} ${outcome === 'done' ? 'confirmed' : 'refused'} ${action}${late ? ', after its deadline' : ''}.`;
}

/** `id` is that of the event's stream. */
export function ordersSentence({ type, data, actor }: Recorded<OrdersEvent>, id: string): string {
  switch (type) {
    case 'LogWentBack':
      return `Orders found that its log had gone back. ${data.evidence}`;
    case 'OrderRecorded': {
      const { total: amount, currency, status } = data.facts;
      return `${nameOf(actor)} recorded order ${id} of ${formatMoney({ amount, currency })} as ${status}.`;
    }
    case 'OrderConnected':
      return `Order ${id} is order ${data.shopOrderId} of the connected shop.`;
    case 'ProductRecorded':
      return `${nameOf(actor)} recorded product ${id} with ${counted(data.facts.variants.length, 'variant')}.`;
    case 'ShopActionRecorded':
      return `Orders recorded shop action ${data.action.id} for quote ${data.quoteId}.`;
    case 'ShopActionRequested':
      return `Orders asked the shop to ${actionText(data.action)}. Its answer is due by ${data.action.dueBy.slice(0, 10)}.`;
    case 'ShopActionEnded':
      return endingText(data, actor);
    case 'OrderSentAnyway':
      return `The shop reports order ${id} as sent, ${SENT_ANYWAY[data.after]}.`;
    case 'ReturnRequested':
      return `Order ${id} awaits a return.`;
    case 'ReturnReceived':
      return `${nameOf(actor)} received the return for order ${id}${whichUnits(data.items)}.`;
    case 'ReturnPartReceived':
      return `${nameOf(actor)} received a part of the return for order ${id}${whichUnits(data.items)}.`;
    case 'ReturnQueried':
      return `${nameOf(actor)} received goods in poor condition for order ${id}${whichUnits(data.items)}.`;
    case 'ReturnCancelled':
      return `Order ${id} no longer awaits a return.`;
    case 'OrderCancelled':
      return `Orders cancelled order ${id}.`;
    case 'CancellationRefused':
      return `Orders refused to cancel order ${id}, which had changed since the quote.`;
    case 'RefundApplied':
      return `Refund ${data.refundId} was applied to order ${id}.`;
    case 'RefundReversed':
      return `Refund ${data.refundId} failed, and was taken off order ${id}.`;
  }
}
