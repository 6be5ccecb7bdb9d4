import type { Denial, FinalDenialCode } from '@redress/contracts';
import { isTemplateName, type TemplateName } from '../templates/defaults';
import { phrase } from '../templates/phrase';
import type { Statement } from './framing';
import { purchaseOf } from './phrases';
import { isOfRemedy } from './remedies';

export const FAREWELL: Statement = { body: [phrase('goodbye')] };

export const THANKS: Statement = { body: [phrase('thanks')] };

function templateOf(code: FinalDenialCode, denial: Denial): TemplateName {
  const ofRemedy = `denial_remedy_${code}`;
  if (isOfRemedy(denial) && isTemplateName(ofRemedy)) return ofRemedy;
  return code === 'nothing_paid' && denial.reason === 'LATE_DELIVERY'
    ? 'denial_no_delivery_fee'
    : `denial_${code}`;
}

export const denying = (code: FinalDenialCode, denial: Denial): Statement => ({
  sorry: code === 'outside_window' || code === 'out_of_stock',
  body: [
    {
      name: templateOf(code, denial),
      values: { purchase: purchaseOf(denial), days: denial.windowDays ?? 0 },
    },
    phrase('denial_closing'),
  ],
});
