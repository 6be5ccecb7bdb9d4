import type { Denial, FinalDenialCode, OrderSummary, Question } from '@redress/contracts';
import { phrase, type Phrase } from '../templates/phrase';
import type { Statement } from './framing';
import { described } from './orders';
import { purchaseOf } from './phrases';

export const FAREWELL: Statement = { body: [phrase('goodbye')] };

export function asking(question: Question, orders: readonly OrderSummary[]): Phrase[] {
  const [order] = orders;
  switch (question) {
    case 'how_can_i_help':
      return [phrase('how_can_i_help')];
    case 'which_order': {
      const choices = orders.map((each, i) => phrase('order_choice', { number: i + 1, ...described(each) }));
      return [phrase('which_order', { choices })];
    }
    case 'which_items':
      return [...(order ? [phrase('order_contents', described(order))] : []), phrase('which_items')];
    case 'what_is_wrong':
      return [order ? phrase('what_is_wrong_with_order', described(order)) : phrase('what_is_wrong')];
  }
}

export const denying = (code: FinalDenialCode, denial: Denial): Statement => ({
  sorry: code === 'outside_window',
  body: [
    phrase(
      code === 'nothing_paid' && denial.reason === 'LATE_DELIVERY'
        ? 'denial_no_delivery_fee'
        : `denial_${code}`,
      { purchase: purchaseOf(denial), days: denial.windowDays ?? 0 },
    ),
    phrase('denial_closing'),
  ],
});
