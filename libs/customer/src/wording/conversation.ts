import type { Denial, FinalDenialCode } from '@redress/contracts';
import { phrase } from '../templates/phrase';
import type { Statement } from './framing';
import { purchaseOf } from './phrases';

export const FAREWELL: Statement = { body: [phrase('goodbye')] };

export const THANKS: Statement = { body: [phrase('thanks')] };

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
