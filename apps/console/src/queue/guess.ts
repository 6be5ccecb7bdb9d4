import type { ChosenItem, Meaning, Order, Wish } from '@redress/contracts';
import { REASONS, topicIn } from '../words/labels';

const WISHES: Record<Wish, string> = {
  refund: 'a refund',
  exchange: 'an exchange',
  reshipment: 'it sent again',
  store_credit: 'store credit',
};

const DECISIONS = { approve: 'Approves the offer', decline: 'Declines the offer' };

/** The playbook's reading in words, or '' if it holds nothing. An item that no order names goes by its SKU. */
export function guessInWords(reading: Meaning, orders: Order[] = []): string {
  const { topic, reason, orderId, items, wants, decision } = reading;
  const lines = orders.filter(({ id }) => id === (orderId ?? id)).flatMap((order) => order.items);
  const named = ({ sku, quantity }: ChosenItem): string => {
    const name = lines.find((line) => line.sku === sku)?.name ?? sku;
    return quantity === undefined ? name : `${quantity} × ${name}`;
  };
  const sentences = [
    reason && REASONS[reason],
    topicIn(topic),
    items && `About ${items.map(named).join(', ')}${orderId === undefined ? '' : ` in order ${orderId}`}`,
    !items && orderId && `About order ${orderId}`,
    wants && `Wants ${WISHES[wants]}`,
    decision && DECISIONS[decision],
  ];
  return [...new Set(sentences)].flatMap((sentence) => (sentence ? `${sentence}.` : [])).join(' ');
}
